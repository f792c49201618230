//! On Windows the program is built without a console, so that a double-click opens none.

/// The console of the terminal that started the program, if one did. Dropping it lets go, so that
/// closing that terminal does not end the program too.
pub struct Console {
    #[cfg(windows)]
    _attachment: windows::Attachment,
}

impl Console {
    /// Input and output that were redirected to a file or a pipe stay redirected.
    pub fn borrow() -> Self {
        Self {
            #[cfg(windows)]
            _attachment: windows::Attachment::new(),
        }
    }

    pub fn give_back(self) {}
}

#[cfg(windows)]
mod windows {
    use windows_sys::Win32::Foundation::HANDLE;
    use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
    use windows_sys::Win32::System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, FreeConsole, GetStdHandle, STD_ERROR_HANDLE,
        STD_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
    };

    const STREAMS: [STD_HANDLE; 3] = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];

    pub struct Attachment {
        /// Null for a stream that the console serves.
        redirected: [HANDLE; 3],
    }

    impl Attachment {
        pub fn new() -> Self {
            // SAFETY: these calls take no pointers, and fail harmlessly with no such console or handle.
            unsafe {
                let redirected = STREAMS.map(|stream| match GetStdHandle(stream) {
                    handle if GetFileType(handle) == FILE_TYPE_UNKNOWN => std::ptr::null_mut(),
                    handle => handle,
                });
                AttachConsole(ATTACH_PARENT_PROCESS);
                // Attaching replaces all three unless the parent set STARTF_USESTDHANDLES, as cmd.exe does not.
                for (stream, handle) in
                    STREAMS.into_iter().zip(redirected).filter(|(_, handle)| !handle.is_null())
                {
                    SetStdHandle(stream, handle);
                }
                Self { redirected }
            }
        }
    }

    impl Drop for Attachment {
        fn drop(&mut self) {
            // SAFETY: as above. No stream is left with a handle that freeing the console has closed.
            unsafe {
                for (stream, handle) in STREAMS.into_iter().zip(self.redirected) {
                    SetStdHandle(stream, handle);
                }
                FreeConsole();
            }
        }
    }
}
