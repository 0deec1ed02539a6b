//! Shows rust-analyzer where the answers in exercises/mine belong. No compiler reads this file.
//!
//! An answer that has not been started is a missing file here, which does no harm.

#[path = "library/src/pattern.rs"]
mod pattern;

#[path = "mine/strategy.rs"]
mod strategy;
#[path = "mine/factory.rs"]
mod factory;
#[path = "mine/singleton.rs"]
mod singleton;
#[path = "mine/state.rs"]
mod state;
#[path = "mine/command.rs"]
mod command;
#[path = "mine/observer.rs"]
mod observer;
#[path = "mine/composite.rs"]
mod composite;
#[path = "mine/iterator.rs"]
mod iterator;
#[path = "mine/visitor.rs"]
mod visitor;
#[path = "mine/flyweight.rs"]
mod flyweight;
#[path = "mine/proxy.rs"]
mod proxy;
#[path = "mine/object_pool.rs"]
mod object_pool;

#[path = "."]
mod untangle_scoring {
    use super::pattern::Pattern;
    #[path = "given/untangle_scoring.rs"]
    mod given;
    #[path = "mine/untangle_scoring.rs"]
    mod work;
}

#[path = "."]
mod untangle_door {
    use super::pattern::Pattern;
    #[path = "given/untangle_door.rs"]
    mod given;
    #[path = "mine/untangle_door.rs"]
    mod work;
}

#[path = "."]
mod untangle_editor {
    use super::pattern::Pattern;
    #[path = "given/untangle_editor.rs"]
    mod given;
    #[path = "mine/untangle_editor.rs"]
    mod work;
}

#[path = "."]
mod untangle_awards {
    use super::pattern::Pattern;
    #[path = "given/untangle_awards.rs"]
    mod given;
    #[path = "mine/untangle_awards.rs"]
    mod work;
}

#[path = "."]
mod test_the_timer {
    use super::pattern::Pattern;
    #[path = "given/test_the_timer.rs"]
    mod given;
    #[path = "mine/test_the_timer.rs"]
    mod work;
}

#[path = "."]
mod test_the_pool {
    use super::pattern::Pattern;
    #[path = "given/test_the_pool.rs"]
    mod given;
    #[path = "mine/test_the_pool.rs"]
    mod work;
}

#[path = "."]
mod request_1 {
    use super::pattern::Pattern;
    #[path = "given/request_1.rs"]
    mod given;
    #[path = "mine/request_1.rs"]
    mod work;
}

#[path = "."]
mod request_2 {
    use super::pattern::Pattern;
    #[path = "given/request_2.rs"]
    mod given;
    #[path = "mine/request_2.rs"]
    mod work;
}

#[path = "."]
mod request_3 {
    use super::pattern::Pattern;
    #[path = "given/request_3.rs"]
    mod given;
    #[path = "mine/request_3.rs"]
    mod work;
}
