//! A [worker](super::worker) as the server sees it. It ends when the server does, since its input closes.

use std::collections::HashMap;
use std::io::{self, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, OnceLock};

use super::worker::{Reply, Request, lock};

pub struct WorkerProcess {
    input: Mutex<ChildStdin>,
    next_id: AtomicU64,
    inbox: Arc<Inbox>,
}

#[derive(Default)]
struct Inbox {
    waiting: Mutex<HashMap<u64, Sender<Reply>>>,
    /// What it reported as it ended.
    last_report: OnceLock<String>,
}

impl WorkerProcess {
    /// # Errors
    ///
    /// Fails if the process or its thread cannot be started.
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let input = Mutex::new(child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?);
        let inbox = Arc::new(Inbox::default());
        let receiver = Arc::clone(&inbox);
        std::thread::Builder::new().spawn(move || receiver.receive(child))?;
        Ok(Self { input, next_id: AtomicU64::new(0), inbox })
    }

    pub fn has_ended(&self) -> bool {
        self.inbox.last_report.get().is_some()
    }

    /// A worker that has ended answers everything with the reason.
    pub fn ask(&self, request: &Request) -> Reply {
        let id = self.next_id.fetch_add(1, Ordering::Relaxed);
        let (sender, receiver) = mpsc::channel();
        lock(&self.inbox.waiting).insert(id, sender);
        if self.has_ended() {
            lock(&self.inbox.waiting).remove(&id);
        }
        // Writing fails only if it is ending, and then the wait below ends too.
        let _ = writeln!(lock(&self.input), "{}", serde_json::json!([id, request]));
        receiver.recv().unwrap_or_else(|_| Reply::Failed(self.inbox.last_report.wait().clone()))
    }
}

impl Inbox {
    fn receive(&self, mut child: Child) {
        let mut replies = child.stdout.take().map(BufReader::new);
        let ended = std::thread::scope(|scope| {
            scope.spawn(|| {
                while let Some(Ok((id, reply))) = replies.as_mut().map(Reply::read) {
                    lock(&self.waiting).remove(&id).and_then(|asker| asker.send(reply).ok());
                }
            });
            child.wait_with_output()
        });
        self.last_report.get_or_init(|| match ended {
            Ok(output) if output.status.code() == Some(1) => {
                String::from_utf8_lossy(&output.stderr).trim().to_owned()
            }
            Ok(output) => {
                format!(
                    "error: the build ended ({})\n{}",
                    output.status,
                    String::from_utf8_lossy(&output.stderr)
                )
            }
            Err(error) => format!("error: the build ended: {error}"),
        });
        lock(&self.waiting).clear();
    }
}
