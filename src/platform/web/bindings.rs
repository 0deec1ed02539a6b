//! The only code that names wasm-bindgen's types: the way in from the page, and the way out to it.

use wasm_bindgen::prelude::wasm_bindgen;

use super::app::App;
use super::host::Browser;

#[wasm_bindgen]
extern "C" {
    /// The `Browser` of `web/page/browser.js`.
    #[derive(Clone)]
    pub type PageBrowser;

    #[wasm_bindgen(method)]
    fn now(this: &PageBrowser) -> f64;
    #[wasm_bindgen(method)]
    fn random(this: &PageBrowser) -> f64;
    #[wasm_bindgen(method)]
    fn keys(this: &PageBrowser) -> Vec<String>;
    #[wasm_bindgen(method)]
    fn read(this: &PageBrowser, key: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, js_name = writtenAt)]
    fn written_at(this: &PageBrowser, key: &str) -> f64;
    #[wasm_bindgen(method)]
    fn write(this: &PageBrowser, key: &str, bytes: &[u8]) -> Option<String>;
    #[wasm_bindgen(method)]
    fn remove(this: &PageBrowser, key: &str);
    #[wasm_bindgen(method)]
    fn download(this: &PageBrowser, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method)]
    fn uptime(this: &PageBrowser) -> f64;
    #[wasm_bindgen(method)]
    fn relay(this: &PageBrowser) -> Option<String>;

    /// The `Sockets` of `web/page/sockets.js`.
    type PageSockets;

    #[wasm_bindgen(method, getter)]
    fn sockets(this: &PageBrowser) -> PageSockets;
    #[wasm_bindgen(method)]
    fn open(this: &PageSockets, url: &str) -> u32;
    #[wasm_bindgen(method)]
    fn send(this: &PageSockets, socket: u32, message: &[u8]);
    #[wasm_bindgen(method)]
    fn receive(this: &PageSockets, socket: u32) -> Option<Vec<u8>>;
    #[wasm_bindgen(method)]
    fn close(this: &PageSockets, socket: u32);

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

/// Starts the game. `link` holds each name in the address's query, followed by its value.
#[wasm_bindgen]
pub fn start(browser: PageBrowser, link: Vec<String>) -> App {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
    App::new(browser, &link)
}

// In each of these, the method that was imported above is found before the trait's.
impl Browser for PageBrowser {
    fn now(&self) -> f64 {
        self.now()
    }

    fn random(&self) -> f64 {
        self.random()
    }

    fn keys(&self) -> Vec<String> {
        self.keys()
    }

    fn read(&self, key: &str) -> Option<Vec<u8>> {
        self.read(key)
    }

    fn written_at(&self, key: &str) -> f64 {
        self.written_at(key)
    }

    fn write(&self, key: &str, bytes: &[u8]) -> Option<String> {
        self.write(key, bytes)
    }

    fn remove(&self, key: &str) {
        self.remove(key);
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        self.download(name, bytes);
    }

    fn uptime(&self) -> f64 {
        self.uptime()
    }

    fn relay(&self) -> Option<String> {
        self.relay()
    }

    fn open_socket(&self, url: &str) -> u32 {
        self.sockets().open(url)
    }

    fn send(&self, socket: u32, message: &[u8]) {
        self.sockets().send(socket, message);
    }

    fn receive(&self, socket: u32) -> Option<Vec<u8>> {
        self.sockets().receive(socket)
    }

    fn close_socket(&self, socket: u32) {
        self.sockets().close(socket);
    }
}
