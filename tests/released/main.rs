//! The examples as they were released, unchanged. They must compile and pass against every later
//! library, so never edit them.

mod command;
mod composite;
mod factory;
mod flyweight;
mod iterator;
mod object_pool;
mod observer;
mod proxy;
mod singleton;
mod state;
mod strategy;
mod visitor;
