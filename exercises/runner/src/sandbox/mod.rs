//! Runs a compiled answer in a WebAssembly interpreter. The library's `harness` is the other side.
//!
//! The answer can reach the host only through the functions in [`imports`]. Its running time is
//! measured in fuel, about one unit for each instruction, so a mark does not depend on the load.

mod imports;

use std::sync::Arc;
use std::time::Duration;

use wasmi::errors::{ErrorKind, InstantiationError, MemoryError};
use wasmi::{
    CompilationMode, Config, Engine, Error, Instance, Linker, Module, Store, StoreLimits,
    StoreLimitsBuilder, TrapCode, WasmParams,
};

use crate::output_buffer::OutputBuffer;

/// Roughly what the interpreter consumes in a second on one idle core.
const FUEL_PER_SECOND: u64 = 500_000_000;
const MAX_MEMORY_BYTES: usize = 512 << 20;
const MAX_CALL_DEPTH: usize = 100_000;
/// The interpreter's stack of local variables.
const MAX_VALUE_STACK_BYTES: usize = 64 << 20;

/// Why a call into the sandbox did not return.
#[derive(Debug)]
pub enum Failure {
    /// `location` is the file and line.
    Panic {
        location: String,
        message: String,
    },
    /// The time limit, which it holds, was reached.
    Timeout(Duration),
    OutOfMemory,
    StackOverflow,
    /// The answer exited or aborted, or the interpreter rejected it. Holds the cause.
    Terminated(String),
}

/// A module, and the host functions that it may call.
struct Program {
    module: Module,
    linker: Linker<HostState>,
}

/// What the host functions of one instance share.
struct HostState {
    program: Arc<Program>,
    limits: StoreLimits,
    /// Standard output and standard error, in the order of writing.
    output: OutputBuffer,
    /// The file and line of a panic, a newline, and its message.
    panic_report: Option<String>,
    is_fork: bool,
}

/// One instance of an answer.
pub struct Sandbox {
    store: Store<HostState>,
    instance: Instance,
    time_limit: Duration,
}

impl Sandbox {
    /// Instantiates the module `wasm`. All calls together may run for `time_limit`.
    pub fn new(wasm: &[u8], time_limit: Duration) -> Result<Self, Failure> {
        let start = || {
            let mut config = Config::default();
            config.consume_fuel(true).compilation_mode(CompilationMode::Lazy);
            config.set_max_recursion_depth(MAX_CALL_DEPTH);
            config.set_max_stack_height(MAX_VALUE_STACK_BYTES);
            let module = Module::new(&Engine::new(&config), wasm)?;
            let program = Arc::new(Program { linker: imports::create_linker(&module)?, module });
            let (mut store, instance) =
                instantiate(program, time_limit.as_secs() * FUEL_PER_SECOND)?;
            // WASI requires this call if the module has the function.
            if let Some(initialize) = instance.get_func(&store, "_initialize") {
                initialize.call(&mut store, &[], &mut [])?;
            }
            Ok(Self { store, instance, time_limit })
        };
        start().map_err(|error| classify_error(&error, time_limit))
    }

    /// Calls the exported function `name`.
    pub fn call<P: WasmParams>(&mut self, name: &str, parameters: P) -> Result<(), Failure> {
        let function = self.instance.get_typed_func::<P, ()>(&self.store, name);
        let Err(error) = function.and_then(|function| function.call(&mut self.store, parameters))
        else {
            return Ok(());
        };
        let report = self.store.data_mut().panic_report.take().unwrap_or_default();
        Err(match report.split_once('\n') {
            Some((location, message)) => {
                Failure::Panic { location: location.to_owned(), message: message.to_owned() }
            }
            None => classify_error(&error, self.time_limit),
        })
    }

    /// Returns what has been printed since the last call of this method.
    pub fn take_output(&mut self) -> String {
        self.store.data_mut().output.take_text()
    }
}

fn instantiate(program: Arc<Program>, fuel: u64) -> Result<(Store<HostState>, Instance), Error> {
    let limits = StoreLimitsBuilder::new().memory_size(MAX_MEMORY_BYTES).trap_on_grow_failure(true);
    let state = HostState {
        program: Arc::clone(&program),
        limits: limits.build(),
        output: OutputBuffer::default(),
        panic_report: None,
        is_fork: false,
    };
    let mut store = Store::new(program.module.engine(), state);
    store.limiter(|state| &mut state.limits);
    store.set_fuel(fuel)?;
    let instance = program.linker.instantiate_and_start(&mut store, &program.module)?;
    Ok((store, instance))
}

fn classify_error(error: &Error, time_limit: Duration) -> Failure {
    match (error.as_trap_code(), error.kind()) {
        (Some(TrapCode::OutOfFuel), _) => Failure::Timeout(time_limit),
        (Some(TrapCode::GrowthOperationLimited), _)
        | (
            _,
            ErrorKind::Instantiation(InstantiationError::FailedToInstantiateMemory(
                MemoryError::ResourceLimiterDeniedAllocation,
            )),
        ) => Failure::OutOfMemory,
        // The stack grows down to address 0, and safe Rust makes no other access out of bounds.
        (Some(TrapCode::StackOverflow | TrapCode::MemoryOutOfBounds), _) => Failure::StackOverflow,
        _ => Failure::Terminated(error.to_string()),
    }
}
