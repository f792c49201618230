//! Gives the Windows program its icon and version information.

fn main() {
    println!("cargo::rerun-if-changed=assets/windows/icon.ico");
    #[cfg(feature = "app")]
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("assets/windows/icon.ico");
        resource.set("ProductName", "Connect Four").set("FileDescription", "Connect Four");
        resource
            .set("OriginalFilename", "connect_four.exe")
            .set("LegalCopyright", "MIT OR Apache-2.0");
        // The game plays without them, so a missing resource compiler must not stop the build.
        if let Err(error) = resource.compile() {
            println!("cargo::warning=no icon or version information: {error}");
        }
    }
}
