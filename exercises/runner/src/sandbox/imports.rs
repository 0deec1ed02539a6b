//! Every function that an answer can call on the host. None uses a file, a socket or a process.
//!
//! An answer can print to a buffer, read a simulated clock and get constant "random" bytes. Its
//! environment and arguments are empty. Every other WASI function returns a permission error.

use std::mem;
use std::sync::Arc;

use wasmi::{Caller, Error, Extern, ExternType, Linker, Memory, Module, TrapCode, Val};

use super::{FUEL_PER_SECOND, HostState, instantiate};

const WASI: &str = "wasi_snapshot_preview1";
const HARNESS: &str = "marker";

// WASI's error numbers and file descriptors.
const SUCCESS: i32 = 0;
const BAD_DESCRIPTOR: i32 = 8;
const PERMISSION_DENIED: i32 = 63;
const STDOUT: u32 = 1;
const STDERR: u32 = 2;

/// The host's own work is charged too, so that the time limit stops a loop of host calls.
const FUEL_PER_CALL: u64 = 5_000;
const FUEL_PER_FORK: u64 = 200_000;
const BYTES_PER_FUEL: u64 = 4;
const PAGE_BYTES: usize = 64 << 10;
const MAX_REPORT_BYTES: u32 = 64 << 10;

type Guest<'a> = Caller<'a, HostState>;

/// Returns a linker that defines every function that `module` imports.
pub fn create_linker(module: &Module) -> Result<Linker<HostState>, Error> {
    let mut linker = Linker::new(module.engine());
    for import in module.imports().filter(|import| import.module() == WASI) {
        if let ExternType::Func(signature) = import.ty() {
            linker.func_new(WASI, import.name(), signature.clone(), deny_call)?;
        }
    }
    linker.allow_shadowing(true);
    linker.func_wrap(WASI, "args_sizes_get", get_empty_list_sizes)?;
    linker.func_wrap(WASI, "environ_sizes_get", get_empty_list_sizes)?;
    linker.func_wrap(WASI, "args_get", |_: u32, _: u32| SUCCESS)?;
    linker.func_wrap(WASI, "environ_get", |_: u32, _: u32| SUCCESS)?;
    // This tells the C library that no directory is open, so it cannot resolve any path.
    linker.func_wrap(WASI, "fd_prestat_get", |_: u32, _: u32| BAD_DESCRIPTOR)?;
    linker.func_wrap(WASI, "fd_write", write_output)?;
    linker.func_wrap(WASI, "clock_time_get", read_clock)?;
    linker.func_wrap(WASI, "random_get", fill_random_bytes)?;
    linker.func_wrap(WASI, "proc_exit", |status: i32| Err::<(), _>(Error::i32_exit(status)))?;
    linker.func_wrap(HARNESS, "report_panic", report_panic)?;
    linker.func_wrap(HARNESS, "fork", fork)?;
    Ok(linker)
}

fn deny_call(mut guest: Guest, _: &[Val], results: &mut [Val]) -> Result<(), Error> {
    results.fill(Val::I32(PERMISSION_DENIED));
    consume_fuel(&mut guest, FUEL_PER_CALL)
}

fn get_empty_list_sizes(
    mut guest: Guest,
    count_address: u32,
    size_address: u32,
) -> Result<i32, Error> {
    write_bytes(&mut guest, count_address, &0_u32.to_le_bytes())?;
    write_bytes(&mut guest, size_address, &0_u32.to_le_bytes())?;
    Ok(SUCCESS)
}

/// Appends the `vector_count` buffers that are listed at `vectors_address` to the captured output.
fn write_output(
    mut guest: Guest,
    descriptor: u32,
    vectors_address: u32,
    vector_count: u32,
    total_address: u32,
) -> Result<i32, Error> {
    if descriptor != STDOUT && descriptor != STDERR {
        return Ok(BAD_DESCRIPTOR);
    }
    let vectors = read_bytes(&mut guest, vectors_address, vector_count.saturating_mul(8))?;
    let (fields, _) = vectors.as_chunks::<4>();
    let mut total_length = 0_u32;
    for &[address, length] in fields.as_chunks().0 {
        let length = u32::from_le_bytes(length);
        let bytes = read_bytes(&mut guest, u32::from_le_bytes(address), length)?;
        guest.data_mut().output.append(&bytes);
        total_length = total_length.saturating_add(length);
    }
    write_bytes(&mut guest, total_address, &total_length.to_le_bytes())?;
    Ok(SUCCESS)
}

/// Writes a time in nanoseconds, which advances as fuel is consumed.
fn read_clock(mut guest: Guest, _clock: u32, _precision: u64, address: u32) -> Result<i32, Error> {
    const NANOSECONDS_PER_FUEL: u64 = 1_000_000_000 / FUEL_PER_SECOND;
    const TIME_AT_ZERO_FUEL: u64 = 1 << 60;
    let time = TIME_AT_ZERO_FUEL - guest.get_fuel()? * NANOSECONDS_PER_FUEL;
    write_bytes(&mut guest, address, &time.to_le_bytes())?;
    Ok(SUCCESS)
}

/// These bytes seed `HashMap`. They are constant, so that `--seed` reproduces a mark exactly.
fn fill_random_bytes(mut guest: Guest, address: u32, length: u32) -> Result<i32, Error> {
    let mut bytes = read_bytes(&mut guest, address, length)?;
    bytes.fill(0x5a);
    write_bytes(&mut guest, address, &bytes)?;
    Ok(SUCCESS)
}

fn report_panic(mut guest: Guest, address: u32, length: u32) -> Result<(), Error> {
    let report = read_bytes(&mut guest, address, length.min(MAX_REPORT_BYTES))?;
    guest.data_mut().panic_report = Some(String::from_utf8_lossy_owned(report));
    Ok(())
}

/// Calls `run_forked` in a new instance that has a copy of the guest's memory and shares its fuel.
/// If that panics, writes the report at `address` and returns its length. Otherwise returns 0.
fn fork(mut guest: Guest, address: u32, capacity: u32) -> Result<u32, Error> {
    // Each level would take more of the host's stack and memory.
    if guest.data().is_fork {
        return Err(Error::new("`catch_panic` cannot be nested"));
    }
    let parent_memory = get_memory(guest.get_export("memory"))?;
    let size = parent_memory.data_size(&guest);
    consume_fuel(&mut guest, FUEL_PER_FORK + size as u64 / BYTES_PER_FUEL)?;

    let (mut store, instance) = instantiate(Arc::clone(&guest.data().program), guest.get_fuel()?)?;
    store.data_mut().is_fork = true;
    let memory = get_memory(instance.get_export(&store, "memory"))?;
    let added_page_count = (size - memory.data_size(&store)) / PAGE_BYTES;
    memory.grow(&mut store, added_page_count as u64)?;
    memory.write(&mut store, 0, parent_memory.data(&guest))?;

    let entry_point = instance.get_typed_func::<(), ()>(&store, "run_forked")?;
    mem::swap(&mut guest.data_mut().output, &mut store.data_mut().output);
    let result = entry_point.call(&mut store, ());
    mem::swap(&mut guest.data_mut().output, &mut store.data_mut().output);
    guest.set_fuel(store.get_fuel()?)?;

    let Some(report) = store.into_data().panic_report else { return result.map(|()| 0) };
    let length = report.floor_char_boundary(capacity as usize);
    write_bytes(&mut guest, address, &report.as_bytes()[..length])?;
    Ok(length as u32)
}

fn read_bytes(guest: &mut Guest, address: u32, length: u32) -> Result<Vec<u8>, Error> {
    consume_fuel(guest, FUEL_PER_CALL + u64::from(length) / BYTES_PER_FUEL)?;
    let memory = get_memory(guest.get_export("memory"))?.data(&*guest);
    let bytes = memory.get(address as usize..).and_then(|rest| rest.get(..length as usize));
    Ok(bytes.ok_or(TrapCode::MemoryOutOfBounds)?.to_vec())
}

fn write_bytes(guest: &mut Guest, address: u32, bytes: &[u8]) -> Result<(), Error> {
    consume_fuel(guest, FUEL_PER_CALL)?;
    Ok(get_memory(guest.get_export("memory"))?.write(guest, address as usize, bytes)?)
}

fn get_memory(export: Option<Extern>) -> Result<Memory, Error> {
    export.and_then(Extern::into_memory).ok_or_else(|| Error::new("the module exports no memory"))
}

fn consume_fuel(guest: &mut Guest, amount: u64) -> Result<(), Error> {
    let remaining = guest.get_fuel()?.checked_sub(amount).ok_or(TrapCode::OutOfFuel)?;
    guest.set_fuel(remaining)
}
