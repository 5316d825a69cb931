//! The few calls of LiteRT's C API that run a network on one core. `docs/tracking.md` says why it is this runtime.
//!
//! The library is opened as the game runs, so nothing is linked and the game starts without it. The declarations are
//! those of the release in `assets/models.csv`. They change between releases: check them when that pin moves.

use std::ffi::{c_int, c_void};
use std::path::Path;
use std::ptr;
use std::rc::Rc;

use libloading::Library;

use super::ModelFault;

type Handle = *mut c_void;
type Result<T> = std::result::Result<T, ModelFault>;

const CPU: c_int = 1;
const LOCK_READ_WRITE: c_int = 2;
/// A model may have several entry points. These have one.
const SIGNATURE: usize = 0;
const INTEGER: c_int = 2;
const ENVIRONMENT_OPTIONS: [EnvironmentOption; 2] = [
    // Look for no accelerator but the CPU.
    EnvironmentOption { tag: 24, value: Any { kind: INTEGER, integer: CPU as i64 } },
    // Log nothing.
    EnvironmentOption { tag: 25, value: Any { kind: INTEGER, integer: 4 } },
];

#[repr(C)]
struct EnvironmentOption {
    tag: c_int,
    value: Any,
}

#[repr(C)]
struct Any {
    kind: c_int,
    integer: i64,
}

/// Room for a `LiteRtRankedTensorType`, which is only passed on. It is 72 bytes, or 76 from Microsoft's compiler.
type TensorType = [u32; 32];

/// Calls a function by name, with the C type of each argument, and turns its status into a `Result`.
macro_rules! call {
    ($library:expr, $name:expr $(, $argument:expr => $kind:ty)*) => {{
        let name: &str = &$name;
        let function = $library.get::<unsafe extern "C" fn($($kind),*) -> c_int>(name.as_bytes())?;
        match function($($argument),*) {
            0 => Ok(()),
            status => Err(ModelFault::Runtime(format!("{name} failed with status {status}"))),
        }
    }};
}

/// Like `call`, for a function that writes its result through one last argument.
macro_rules! get {
    ($result:ty, $library:expr, $name:expr $(, $argument:expr => $kind:ty)*) => {{
        let mut result = <$result>::default();
        call!($library, $name $(, $argument => $kind)*, &mut result => *mut $result).map(|()| result)
    }};
}

impl From<libloading::Error> for ModelFault {
    fn from(error: libloading::Error) -> Self {
        Self::Runtime(error.to_string())
    }
}

/// One of LiteRT's objects, destroyed when it is dropped.
struct Owned {
    handle: Handle,
    destroy: unsafe extern "C" fn(Handle),
}

impl Drop for Owned {
    fn drop(&mut self) {
        // SAFETY: `destroy` is the function for this kind of object, and the library is never unloaded.
        unsafe { (self.destroy)(self.handle) }
    }
}

#[derive(Clone)]
pub(super) struct Runtime {
    library: &'static Library,
    environment: Rc<Owned>,
}

/// A network with one input, whose tensors all hold `f32`. Each field outlives those above it, as LiteRT demands.
pub struct Network {
    inputs: Vec<Owned>,
    outputs: Vec<Owned>,
    compiled: Owned,
    _model: Owned,
    _weights: Vec<u8>,
    runtime: Runtime,
}

/// The library itself has been checked. All that it needs besides Windows' own DLLs is Microsoft's runtime.
fn load_fault(error: libloading::Error) -> ModelFault {
    /// Windows' `ERROR_MOD_NOT_FOUND` and `ERROR_PROC_NOT_FOUND`. The second comes from a runtime that is too old.
    const DEPENDENCY_MISSING: [i32; 2] = [126, 127];
    let cause = std::error::Error::source(&error).and_then(|cause| cause.downcast_ref::<std::io::Error>());
    let code = cause.and_then(std::io::Error::raw_os_error);
    if cfg!(windows) && code.is_none_or(|code| DEPENDENCY_MISSING.contains(&code)) {
        ModelFault::NoVcRuntime
    } else {
        error.into()
    }
}

impl Runtime {
    /// # Safety
    ///
    /// `path` must be the pinned release of LiteRT.
    pub(super) unsafe fn load(path: &Path) -> Result<Self> {
        // SAFETY: the caller vouches for the library, and the options are as its header lays them out.
        unsafe {
            // It has thread-local objects, whose destructors would outlive an unloading.
            let library = Box::leak(Box::new(Library::new(path).map_err(load_fault)?));
            let environment = get!(Handle, library, "LiteRtCreateEnvironment",
                ENVIRONMENT_OPTIONS.len() as c_int => c_int, ENVIRONMENT_OPTIONS.as_ptr() => *const EnvironmentOption)?;
            Ok(Self { library, environment: Rc::new(own(library, "Environment", environment)?) })
        }
    }

    /// `weights` is a `.tflite` file.
    pub(super) fn compile(&self, weights: Vec<u8>) -> Result<Network> {
        let library = self.library;
        let environment = self.environment.handle;
        // SAFETY: each handle is live and of the kind asked for. The model borrows `weights`, which the network keeps.
        unsafe {
            let model = get!(Handle, library, "LiteRtCreateModelFromBuffer",
                environment => Handle, weights.as_ptr() => *const u8, weights.len() => usize)?;
            let model = own(library, "Model", model)?;
            let options = own(library, "Options", get!(Handle, library, "LiteRtCreateOptions")?)?;
            call!(library, "LiteRtSetOptionsHardwareAccelerators", options.handle => Handle, CPU => c_int)?;
            let compiled = quietly(|| {
                get!(Handle, library, "LiteRtCreateCompiledModel",
                    environment => Handle, model.handle => Handle, options.handle => Handle)
            })?;
            let compiled = own(library, "CompiledModel", compiled)?;
            let inputs = self.buffers("Input", &model, &compiled)?;
            let outputs = self.buffers("Output", &model, &compiled)?;
            Ok(Network { inputs, outputs, compiled, _model: model, _weights: weights, runtime: self.clone() })
        }
    }

    /// A buffer for each tensor on one `side`, which is `Input` or `Output`.
    fn buffers(&self, side: &str, model: &Owned, compiled: &Owned) -> Result<Vec<Owned>> {
        let library = self.library;
        let mut buffers = Vec::new();
        // SAFETY: each handle is live, and each index is under the count that LiteRT gave.
        unsafe {
            let signature =
                get!(Handle, library, "LiteRtGetModelSignature", model.handle => Handle, SIGNATURE => usize)?;
            for index in 0..get!(usize, library, format!("LiteRtGetNumSignature{side}s"), signature => Handle)? {
                let tensor = get!(Handle, library, format!("LiteRtGetSignature{side}TensorByIndex"),
                    signature => Handle, index => usize)?;
                let kind = get!(TensorType, library, "LiteRtGetRankedTensorType", tensor => Handle)?;
                let needs = get!(Handle, library, format!("LiteRtGetCompiledModel{side}BufferRequirements"),
                    compiled.handle => Handle, SIGNATURE => usize, index => usize)?;
                let buffer = get!(Handle, library, "LiteRtCreateManagedTensorBufferFromRequirements",
                    self.environment.handle => Handle, &kind => *const TensorType, needs => Handle)?;
                buffers.push(own(library, "TensorBuffer", buffer)?);
            }
        }
        Ok(buffers)
    }

    fn with_values<T>(&self, buffer: &Owned, work: impl FnOnce(&mut [f32]) -> T) -> Result<T> {
        let library = self.library;
        let buffer = buffer.handle;
        let mut start = ptr::null_mut();
        // SAFETY: while the buffer is locked, its aligned memory is this thread's alone, and `bytes` long.
        unsafe {
            let bytes = get!(usize, library, "LiteRtGetTensorBufferPackedSize", buffer => Handle)?;
            call!(library, "LiteRtLockTensorBuffer",
                buffer => Handle, &mut start => *mut *mut f32, LOCK_READ_WRITE => c_int)?;
            let result = work(std::slice::from_raw_parts_mut(start, bytes / size_of::<f32>()));
            call!(library, "LiteRtUnlockTensorBuffer", buffer => Handle)?;
            Ok(result)
        }
    }
}

impl Network {
    /// Lets `fill` write the input, and returns each output.
    pub fn run(&mut self, fill: impl FnOnce(&mut [f32])) -> Result<Vec<Vec<f32>>> {
        self.runtime.with_values(&self.inputs[0], fill)?;
        let handles = |buffers: &[Owned]| buffers.iter().map(|buffer| buffer.handle).collect::<Vec<_>>();
        let inputs = handles(&self.inputs);
        let outputs = handles(&self.outputs);
        // SAFETY: the buffers were made for this network, none is locked, and each count is its array's.
        unsafe {
            call!(self.runtime.library, "LiteRtRunCompiledModel", self.compiled.handle => Handle, SIGNATURE => usize,
                inputs.len() => usize, inputs.as_ptr() => *const Handle,
                outputs.len() => usize, outputs.as_ptr() => *const Handle)?;
        }
        self.outputs.iter().map(|output| self.runtime.with_values(output, |values| values.to_vec())).collect()
    }
}

/// # Safety
///
/// `handle` must be a new object of this `kind`.
unsafe fn own(library: &'static Library, kind: &str, handle: Handle) -> Result<Owned> {
    // SAFETY: each of LiteRT's destructors takes one handle and returns nothing.
    Ok(Owned { handle, destroy: *unsafe { library.get(format!("LiteRtDestroy{kind}").as_bytes()) }? })
}

/// Does `work` with standard error shut. LiteRT announces its CPU code there, and no option stops that.
#[cfg(unix)]
fn quietly<T>(work: impl FnOnce() -> T) -> T {
    // The lock makes the game's own messages wait.
    let stderr = std::io::stderr().lock();
    let (Ok(usual), Ok(nowhere)) = (nix::unistd::dup(&stderr), std::fs::File::create("/dev/null")) else {
        return work();
    };
    let _ = nix::unistd::dup2_stderr(nowhere);
    let result = work();
    let _ = nix::unistd::dup2_stderr(usual);
    result
}

/// There LiteRT prints through a C library of its own, so its one line stays.
#[cfg(not(unix))]
fn quietly<T>(work: impl FnOnce() -> T) -> T {
    work()
}
