mod packaging;

mod solutions;
