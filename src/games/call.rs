//! Something that a page can ask of the engine, with `engine.call(name, request)`.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::error::{Error, Result};
use crate::locale::Strings;

/// What a call has besides its request.
pub struct Context {
    pub strings: Strings,
    /// Tells the page's `onProgress`.
    pub report: Box<dyn Fn(Progress) + Sync>,
}

#[derive(Serialize, TS)]
#[ts(rename = "EngineProgress")]
pub struct Progress {
    pub done: usize,
    pub all: usize,
}

pub struct Call<Request, Reply> {
    pub name: &'static str,
    pub run: fn(Request, &Context) -> Result<Reply>,
}

/// A [`Call`] as it travels: JSON in, JSON out.
pub trait AnyCall: Sync {
    fn name(&self) -> &'static str;

    fn answer(&self, request: Value, context: &Context) -> Result<Value>;

    /// The TypeScript names of its request and its reply.
    #[cfg(test)]
    fn declare(&self, types: &mut crate::typescript::Declarations) -> [String; 2];
}

impl<Request, Reply> AnyCall for Call<Request, Reply>
where
    Request: DeserializeOwned + TS + 'static,
    Reply: Serialize + TS + 'static,
{
    fn name(&self) -> &'static str {
        self.name
    }

    fn answer(&self, request: Value, context: &Context) -> Result<Value> {
        let request = serde_json::from_value(request).map_err(bad_request)?;
        Ok(json!((self.run)(request, context)?))
    }

    #[cfg(test)]
    fn declare(&self, types: &mut crate::typescript::Declarations) -> [String; 2] {
        [types.add::<Request>(), types.add::<Reply>()]
    }
}

pub fn bad_request(error: serde_json::Error) -> Error {
    Error::usage(error.to_string())
}
