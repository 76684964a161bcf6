//! A live preview: the site in memory, rebuilt on every change, and served to this computer alone.
//!
//! The watchdog stops an endless template by ending its process. So the site is built and held by a
//! second process, and the server outlives it, shows its error, and starts another at the next save.

mod child;
mod server;
mod watch;
mod worker;

use std::io;
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use self::child::WorkerProcess;
pub use self::server::Server;
pub use self::watch::Changes;
pub use self::worker::work;
use self::worker::{Reply, Request, lock};

pub struct Preview {
    /// Runs [`work`].
    command: Mutex<Command>,
    worker: Mutex<Option<Arc<WorkerProcess>>>,
    /// Held through a build, so that builds take turns.
    building: Mutex<()>,
    saves: AtomicU64,
    /// The number of builds that have finished.
    version: tokio::sync::watch::Sender<u64>,
}

impl Preview {
    pub fn new(command: Command) -> Self {
        Self {
            command: Mutex::new(command),
            worker: Mutex::default(),
            building: Mutex::default(),
            saves: AtomicU64::default(),
            version: Default::default(),
        }
    }

    /// Builds the site, and has every open page show the result. Gives the warnings, or the errors' report.
    pub fn rebuild(&self) -> Result<Vec<String>, String> {
        self.saves.fetch_add(1, Ordering::Relaxed);
        self.build()
    }

    fn build(&self) -> Result<Vec<String>, String> {
        let _turn = lock(&self.building);
        let reply = self.living_worker().map(|worker| worker.ask(&Request::Build));
        self.version.send_modify(|version| *version += 1);
        match reply.map_err(|error| format!("error: cannot start the build: {error}"))? {
            Reply::Built { warnings } => Ok(warnings),
            Reply::Failed(report) => Err(report),
            _ => Ok(Vec::new()),
        }
    }

    fn living_worker(&self) -> io::Result<Arc<WorkerProcess>> {
        let mut current = lock(&self.worker);
        match current.clone().filter(|worker| !worker.has_ended()) {
            Some(worker) => Ok(worker),
            None => Ok(Arc::clone(current.insert(Arc::new(WorkerProcess::start(&mut lock(&self.command))?)))),
        }
    }

    /// One file, made now if it is a slow one.
    fn file(&self, path: &str) -> Reply {
        let Some(worker) = lock(&self.worker).clone() else { return Reply::Missing };
        let saves = self.saves.load(Ordering::Relaxed);
        let reply = worker.ask(&Request::File(path.to_owned()));
        if !worker.has_ended() || saves == self.saves.load(Ordering::Relaxed) {
            return reply;
        }
        // It was stopped for a template that has been saved since, and so may be mended already.
        self.build().map_or_else(Reply::Failed, |_| self.file(path))
    }
}
