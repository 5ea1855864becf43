//! Starts a browser under its driver, and ends both.

use std::{
    env,
    net::{TcpListener, TcpStream},
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
};

use fantoccini::{Client, ClientBuilder, error::CmdError};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::{
    runtime::{Builder, Runtime},
    time::timeout,
};

use super::{PATIENCE, eventually};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Chromium,
    Firefox,
    WebKit,
}

impl Engine {
    pub(super) fn chosen() -> Self {
        match env::var("WARTABLE_BROWSER").as_deref() {
            Ok("chromium") | Err(_) => Self::Chromium,
            Ok("firefox") => Self::Firefox,
            Ok("webkit") => Self::WebKit,
            Ok(other) => panic!("WARTABLE_BROWSER is {other}, not chromium, firefox or webkit"),
        }
    }

    fn driver(self, pixel_ratio: u8) -> (&'static str, Value) {
        let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
        match self {
            Self::Chromium => {
                let scale = format!("--force-device-scale-factor={pixel_ratio}");
                let mut args = vec![
                    "--headless",
                    "--disable-gpu",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--disable-quic",
                    &scale,
                ];
                // Chromium's sandbox does not start as root.
                args.extend(is_root.then_some("--no-sandbox"));
                ("chromedriver", json!({"goog:chromeOptions": {"args": args}}))
            }
            Self::Firefox => {
                let prefs = json!({"layout.css.devPixelsPerPx": pixel_ratio.to_string()});
                let options = json!({"args": ["-headless"], "prefs": prefs});
                ("geckodriver --websocket-port 0", json!({"moz:firefoxOptions": options}))
            }
            Self::WebKit => ("WebKitWebDriver", json!({})),
        }
    }
}

/// A driver and all that it starts. They end with this, or with the process however that ends.
struct Driver(Child);

impl Driver {
    fn start(command: &str, port: u16, pixel_ratio: u8) -> Self {
        let shell = Command::new("sh")
            .args(["-c", &format!("{command} --port={port} & read -r _; kill -s KILL 0")])
            .env("GDK_SCALE", pixel_ratio.to_string())
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        Self(shell.unwrap())
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // Waiting closes the shell's input.
        let _ = self.0.wait();
    }
}

pub(super) struct Session {
    pub(super) client: Client,
    pub(super) runtime: Runtime,
    _driver: Driver,
}

impl Session {
    /// A driver waits for ever for a browser that died at launch, so each try has a deadline.
    pub(super) fn start(engine: Engine, pixel_ratio: u8) -> Self {
        (0..3).find_map(|_| Self::launch(engine, pixel_ratio)).expect("the browser did not start")
    }

    fn launch(engine: Engine, pixel_ratio: u8) -> Option<Self> {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let (command, Value::Object(mut capabilities)) = engine.driver(pixel_ratio) else {
            unreachable!()
        };
        let driver = Driver::start(command, address.port(), pixel_ratio);
        assert!(eventually(|| TcpStream::connect(address).is_ok()), "{command} did not start");
        capabilities.insert("timeouts".to_owned(), json!({"script": 240_000}));
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        let url = format!("http://{address}");
        let connecting = builder.capabilities(capabilities).connect(&url);
        match runtime.block_on(async { timeout(3 * PATIENCE, connecting).await }) {
            Ok(Ok(client)) => {
                // A window manager may refuse.
                let _ = runtime.block_on(client.set_window_size(1280, 860));
                Some(Self { client, runtime, _driver: driver })
            }
            failure => {
                eprintln!("no session in {engine:?}: {failure:?}");
                None
            }
        }
    }

    /// Leaves one new tab in place of all that are open.
    pub(super) fn clear(&self) -> Result<(), CmdError> {
        self.runtime.block_on(async {
            let old = self.client.windows().await?;
            let new = self.client.new_window(true).await?.handle;
            for window in old {
                self.client.switch_to_window(window).await?;
                self.client.close_window().await?;
            }
            self.client.switch_to_window(new).await
        })
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.client.clone().close());
    }
}
