//! On Windows the program is built without a console, so that a double-click opens none.

/// Borrows the console of the terminal that started the program, if one did. Output that was
/// redirected to a file or a pipe stays redirected.
pub fn attach() {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        // SAFETY: the call takes no pointers, and fails harmlessly where there is no such console.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
}
