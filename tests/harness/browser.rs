//! A browser for one test, with blocking calls.

use std::{
    cell::Cell,
    sync::{Arc, Mutex},
    thread,
};

use fantoccini::{
    Locator,
    actions::{InputSource, KeyAction, KeyActions},
    wd::WebDriverCompatibleCommand,
};
use serde_json::{Value, json};

use super::{
    eventually,
    session::{Engine, Session},
};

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

/// The browser that the last test used. Starting one takes longer than most tests do, and each
/// server has an origin, and so a storage, of its own.
static IDLE: Mutex<Option<Arc<Session>>> = Mutex::new(None);

pub struct Browser {
    pub engine: Engine,
    session: Arc<Session>,
    is_reusable: Cell<bool>,
}

/// The dialogs are filled last.
const IS_LOADED: &str = "$('.calculator') !== null && $('dialog .loading') === null";

impl Browser {
    pub fn start() -> Self {
        let (engine, idle) = (Engine::chosen(), IDLE.lock().unwrap().take());
        let session = idle.unwrap_or_else(|| Arc::new(Session::start(engine, 1)));
        Self { engine, session, is_reusable: Cell::new(true) }
    }

    /// A browser that no other test has used, or will.
    pub fn fresh(pixel_ratio: u8) -> Self {
        let engine = Engine::chosen();
        let session = Arc::new(Session::start(engine, pixel_ratio));
        Self { engine, session, is_reusable: Cell::new(false) }
    }

    /// Loads a page afresh, even if only its hash differs from the present one.
    pub fn load(&self, url: &str) {
        for url in ["about:blank", url] {
            self.session.runtime.block_on(self.session.client.goto(url)).unwrap();
        }
    }

    /// Loads the app, and waits until it runs and has asked for all its parts.
    #[track_caller]
    pub fn open(&self, url: &str) {
        self.load(url);
        self.expect(IS_LOADED, true);
    }

    #[track_caller]
    pub fn reload(&self) {
        self.session.runtime.block_on(self.session.client.refresh()).unwrap();
        self.expect(IS_LOADED, true);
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
            .session
            .runtime
            .block_on(self.session.client.execute_async(&script, Vec::new()))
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
    #[track_caller]
    pub fn type_into(&self, name: &str, text: &str) {
        self.expect(&format!("Boolean(field('{name}'))"), true);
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
        self.session.runtime.block_on(self.session.client.perform_actions(actions)).unwrap();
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
        let click =
            async { self.session.client.find(Locator::Css("[data-clicked]")).await?.click().await };
        self.session.runtime.block_on(click).unwrap();
    }

    /// Runs `work` in a second tab, and comes back.
    pub fn in_new_tab(&self, work: impl FnOnce()) {
        let first = self.session.runtime.block_on(self.session.client.window()).unwrap();
        let second = self.session.runtime.block_on(self.session.client.new_window(true)).unwrap();
        self.session.runtime.block_on(self.session.client.switch_to_window(second.handle)).unwrap();
        work();
        self.session.runtime.block_on(self.session.client.switch_to_window(first)).unwrap();
    }

    /// Calls the DevTools protocol, which only Chromium has.
    pub fn devtools(&self, method: &str, parameters: &Value) -> Value {
        // It may change settings of the whole browser.
        self.is_reusable.set(false);
        let command = DevTools(json!({"cmd": method, "params": parameters}));
        self.session.runtime.block_on(self.session.client.issue_cmd(command)).unwrap()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        if self.is_reusable.get() && !thread::panicking() && self.session.clear().is_ok() {
            *IDLE.lock().unwrap() = Some(Arc::clone(&self.session));
        }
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
