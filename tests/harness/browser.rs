//! A WebDriver session, with blocking calls.

use std::{
    env,
    net::{TcpListener, TcpStream},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use fantoccini::{
    Client, ClientBuilder, Locator,
    actions::{InputSource, KeyAction, KeyActions},
    wd::WebDriverCompatibleCommand,
};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::{
    runtime::{Builder, Runtime},
    time::timeout,
};

/// How long to wait for something that should happen. Only a failing test waits it out.
const PATIENCE: Duration = Duration::from_secs(20);

/// In scope for every script.
const HELPERS: &str = "
    const $ = (selector) => document.querySelector(selector);
    const $$ = (selector) => [...document.querySelectorAll(selector)];
    const field = (name) => $(`[name='${name}']`);
    const result = (name) => $(`[data-result='${name}']`)?.dataset.value ?? null;
    const button = (label) => $$('dialog[open] button').concat($$('button, a')).find((each) => each.textContent === label);
    const pause = (ms) => new Promise((done) => setTimeout(done, ms));
    const frame = () => new Promise(requestAnimationFrame);
    const enter = (name, text) => {
      field(name).value = text;
      const kind = field(name).tagName === 'SELECT' ? 'change' : 'input';
      field(name).dispatchEvent(new InputEvent(kind, { bubbles: true }));
    };";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Chromium,
    Firefox,
    WebKit,
}

impl Engine {
    fn chosen() -> Self {
        match env::var("WARTABLE_BROWSER").as_deref() {
            Ok("chromium") | Err(_) => Self::Chromium,
            Ok("firefox") => Self::Firefox,
            Ok("webkit") => Self::WebKit,
            Ok(other) => panic!("WARTABLE_BROWSER is {other}, not chromium, firefox or webkit"),
        }
    }

    fn driver(self, pixel_ratio: u8) -> (Command, Value) {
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
                (Command::new("chromedriver"), json!({"goog:chromeOptions": {"args": args}}))
            }
            Self::Firefox => {
                let prefs = json!({"layout.css.devPixelsPerPx": pixel_ratio.to_string()});
                let mut driver = Command::new("geckodriver");
                driver.args(["--websocket-port", "0"]);
                (driver, json!({"moz:firefoxOptions": {"args": ["-headless"], "prefs": prefs}}))
            }
            Self::WebKit => {
                let mut driver = Command::new("WebKitWebDriver");
                driver.env("GDK_SCALE", pixel_ratio.to_string());
                (driver, json!({}))
            }
        }
    }
}

pub struct Browser {
    pub engine: Engine,
    client: Client,
    runtime: Runtime,
    driver: Child,
}

impl Browser {
    pub fn start() -> Self {
        Self::with_pixel_ratio(1)
    }

    /// A driver waits for ever for a browser that died at launch, so each try has a deadline.
    pub fn with_pixel_ratio(pixel_ratio: u8) -> Self {
        (0..3).find_map(|_| Self::launch(pixel_ratio)).expect("the browser did not start")
    }

    fn launch(pixel_ratio: u8) -> Option<Self> {
        let engine = Engine::chosen();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let (mut driver, Value::Object(mut capabilities)) = engine.driver(pixel_ratio) else {
            unreachable!()
        };
        let driver = driver
            .arg(format!("--port={}", address.port()))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let mut driver =
            driver.spawn().unwrap_or_else(|error| panic!("no driver for {engine:?}: {error}"));
        eventually(|| TcpStream::connect(address).is_ok());
        capabilities.insert("timeouts".to_owned(), json!({"script": 240_000}));
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        let url = format!("http://{address}");
        let connecting = builder.capabilities(capabilities).connect(&url);
        let Ok(client) = runtime.block_on(async { timeout(3 * PATIENCE, connecting).await }) else {
            let _ = driver.kill().and_then(|()| driver.wait());
            return None;
        };
        let browser = Self { engine, client: client.unwrap(), runtime, driver };
        // A window manager may refuse.
        let _ = browser.runtime.block_on(browser.client.set_window_size(1280, 860));
        Some(browser)
    }

    /// Loads a page afresh, even if only its hash differs from the present one.
    pub fn load(&self, url: &str) {
        for url in ["about:blank", url] {
            self.runtime.block_on(self.client.goto(url)).unwrap();
        }
    }

    /// Loads the app, and waits until it runs.
    #[track_caller]
    pub fn open(&self, url: &str) {
        self.load(url);
        self.expect("$('.calculator') !== null", true);
    }

    pub fn reload(&self) {
        self.runtime.block_on(self.client.refresh()).unwrap();
    }

    /// Runs the body of an async function in the page.
    #[track_caller]
    pub fn run(&self, body: &str) -> Value {
        self.try_run(body).unwrap_or_else(|error| panic!("{error} in {body}"))
    }

    fn try_run(&self, body: &str) -> Result<Value, String> {
        let script = format!(
            "{HELPERS} (async () => {{ {body} }})().then((value) => arguments[0]({{ value }}), (error) => arguments[0]({{ failure: String(error) }}));"
        );
        let mut outcome = self
            .runtime
            .block_on(self.client.execute_async(&script, Vec::new()))
            .map_err(|error| error.to_string())?;
        outcome["failure"]
            .as_str()
            .map(str::to_owned)
            .map_or_else(|| Ok(outcome["value"].take()), Err)
    }

    /// Waits until a script expression has the wanted value.
    #[track_caller]
    pub fn expect(&self, expression: &str, want: impl Into<Value>) {
        let (want, mut got) = (want.into(), Ok(Value::Null));
        let holds = eventually(|| {
            got = self.try_run(&format!("return {expression};"));
            got.as_ref() == Ok(&want)
        });
        assert!(holds, "{expression} is {got:?}, not {want}");
    }

    #[track_caller]
    pub fn expect_result(&self, name: &str, want: &str) {
        self.expect(&format!("result('{name}')"), want);
    }

    #[track_caller]
    pub fn expect_text(&self, text: &str) {
        self.expect(
            &format!(
                "document.body.innerText.includes({}) || document.body.innerText",
                json!(text)
            ),
            true,
        );
    }

    /// Replaces a field's text with real key presses.
    pub fn type_into(&self, name: &str, text: &str) {
        self.run(&format!("field('{name}').focus(); field('{name}').select();"));
        // WebKit's driver types no line break but for the Enter key.
        self.press(&format!("\u{e003}{}", text.replace('\n', "\u{e007}")));
    }

    /// Presses each key in turn, wherever the focus is.
    pub fn press(&self, keys: &str) {
        let press = |actions: KeyActions, value| {
            actions.then(KeyAction::Down { value }).then(KeyAction::Up { value })
        };
        let actions = keys.chars().fold(KeyActions::new("keyboard".to_owned()), press);
        self.runtime.block_on(self.client.perform_actions(actions)).unwrap();
    }

    /// Clicks the button or link with this label, as a mouse would.
    #[track_caller]
    pub fn click(&self, label: &str) {
        self.click_element(&format!("button({})", json!(label)));
    }

    /// Clicks what a script expression gives, once it is there.
    #[track_caller]
    pub fn click_element(&self, element: &str) {
        self.expect(&format!("Boolean({element})"), true);
        self.run(&format!(
            "$('[data-clicked]')?.removeAttribute('data-clicked');
             const element = {element};
             element.dataset.clicked = ''; element.scrollIntoView({{ block: 'center' }});"
        ));
        let click = async { self.client.find(Locator::Css("[data-clicked]")).await?.click().await };
        self.runtime.block_on(click).unwrap();
    }

    /// Runs `work` in a second tab, and comes back.
    pub fn in_new_tab(&self, work: impl FnOnce()) {
        let first = self.runtime.block_on(self.client.window()).unwrap();
        let second = self.runtime.block_on(self.client.new_window(true)).unwrap();
        self.runtime.block_on(self.client.switch_to_window(second.handle)).unwrap();
        work();
        self.runtime.block_on(self.client.switch_to_window(first)).unwrap();
    }

    /// Calls the DevTools protocol, which only Chromium has.
    pub fn devtools(&self, method: &str, parameters: &Value) -> Value {
        let command = DevTools(json!({"cmd": method, "params": parameters}));
        self.runtime.block_on(self.client.issue_cmd(command)).unwrap()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.client.clone().close());
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}

#[derive(Debug)]
struct DevTools(Value);

impl WebDriverCompatibleCommand for DevTools {
    fn endpoint(
        &self,
        base: &url::Url,
        session: Option<&str>,
    ) -> Result<url::Url, url::ParseError> {
        base.join(&format!("session/{}/goog/cdp/execute", session.unwrap_or_default()))
    }

    fn method_and_body(&self, _: &url::Url) -> (http::Method, Option<String>) {
        (http::Method::POST, Some(self.0.to_string()))
    }
}

pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        if Instant::now() > deadline {
            return false;
        }
        sleep(Duration::from_millis(20));
    }
    true
}
