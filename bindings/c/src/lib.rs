//! The C interface: any operation by its name, with JSON in and out. cbindgen makes levelsmith.h of this file.

mod shelter;

use std::ffi::{CStr, CString, c_char};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use levelsmith::Cancel;
use levelsmith::ops::{self, ErrorKind};
use serde_json::{Value, json};

/// A switch that stops the calls that it was given to.
pub struct LevelsmithCancel(Arc<AtomicBool>);

/// Does an `operation`, such as "generate", "play" or "hint", on the request `json`, and waits for it.
/// Any number of threads may call it at once.
///
/// The reply is a JSON object in UTF-8, never NULL, to be given to `levelsmith_free`. If the call
/// failed, it has `"error": {"kind": ..., "message": ...}`.
///
/// # Safety
///
/// Each argument is NULL, which gives an error, or a string that ends with a NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelsmith_call(operation: *const c_char, json: *const c_char) -> *mut c_char {
    // SAFETY: the caller promises the same, and `cancel` may be NULL.
    unsafe { levelsmith_call_cancellable(operation, json, std::ptr::null()) }
}

/// Like `levelsmith_call`, but ends early once `levelsmith_cancel` is called on `cancel`.
///
/// # Safety
///
/// As for `levelsmith_call`. `cancel` is NULL, or is not freed before this returns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelsmith_call_cancellable(
    operation: *const c_char,
    json: *const c_char,
    cancel: *const LevelsmithCancel,
) -> *mut c_char {
    // SAFETY: the caller promises all three, and they are not used after this call.
    let (operation, request, cancel) =
        unsafe { (text(operation, "operation"), text(json, "request"), cancel.as_ref()) };
    let switch = cancel.map(|cancel| Arc::clone(&cancel.0));
    let cancel = switch.map_or_else(Cancel::default, |switch| Cancel::when(move || switch.load(Ordering::Relaxed)));
    let reply = shelter::run(|| {
        let reply = operation.and_then(|operation| Ok(ops::call(operation, request?, cancel)));
        reply.unwrap_or_else(|message| error(ErrorKind::Usage.name(), &message)).to_string()
    });
    let reply = reply.unwrap_or_else(|message| error("internal", &message).to_string());
    // JSON escapes every NUL, so the default is never needed.
    CString::new(reply).unwrap_or_default().into_raw()
}

/// Frees a reply. NULL is ignored.
///
/// # Safety
///
/// `reply` is NULL, or came from a call, is unchanged and has not been freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelsmith_free(reply: *mut c_char) {
    if !reply.is_null() {
        // SAFETY: it is from `CString::into_raw`, and has its length.
        drop(unsafe { CString::from_raw(reply) });
    }
}

/// Makes a switch, to be given to `levelsmith_cancel_free`. Several calls may share one.
#[unsafe(no_mangle)]
pub extern "C" fn levelsmith_cancel_new() -> *mut LevelsmithCancel {
    Box::into_raw(Box::new(LevelsmithCancel(Arc::default())))
}

/// Stops the calls that have `cancel`, now and later. It returns at once, on any thread. NULL is ignored.
///
/// # Safety
///
/// `cancel` is NULL, or came from `levelsmith_cancel_new` and has not been freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelsmith_cancel(cancel: *const LevelsmithCancel) {
    // SAFETY: as the caller promises.
    if let Some(cancel) = unsafe { cancel.as_ref() } {
        cancel.0.store(true, Ordering::Relaxed);
    }
}

/// Frees a switch. NULL is ignored.
///
/// # Safety
///
/// As for `levelsmith_cancel`, and every call that was given `cancel` has returned.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelsmith_cancel_free(cancel: *mut LevelsmithCancel) {
    if !cancel.is_null() {
        // SAFETY: it is from `Box::into_raw`, and nothing else uses it.
        drop(unsafe { Box::from_raw(cancel) });
    }
}

/// # Safety
///
/// `string` is null, or ends with a NUL and outlives `'a`.
unsafe fn text<'a>(string: *const c_char, name: &str) -> Result<&'a str, String> {
    if string.is_null() {
        return Err(format!("the {name} is a null pointer"));
    }
    // SAFETY: as the caller promises.
    unsafe { CStr::from_ptr(string) }.to_str().map_err(|error| format!("the {name} is not UTF-8: {error}"))
}

fn error(kind: &str, message: &str) -> Value {
    json!({ "error": { "kind": kind, "message": message } })
}
