//! The browser editor's server. Its page is built from `ui/` in the repository's root.
//!
//! Edits live in the page, and come with each request. The server holds only clips and caches. The routes are the page's own,
//! and may change with it.

mod guard;
mod jobs;
mod library;
mod routes;
mod sessions;

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::{Mutex, MutexGuard, PoisonError};

use ballon_core::error::{Place, Result};
use library::Library;

use crate::problem::Problem;

/// What the lock guards is whole between any two statements, so a panic elsewhere does not spoil it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) struct Server {
    listener: TcpListener,
    address: SocketAddr,
    library: Library,
}

impl Server {
    /// Listens on the loopback address, at any free port for 0.
    pub fn new(problem: Option<Problem>, port: u16) -> Result<Self> {
        let library = problem.map(Library::starting_with).transpose()?.unwrap_or_default();
        let listen = || {
            let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
            listener.set_nonblocking(true)?;
            Ok(Self { address: listener.local_addr()?, listener, library })
        };
        listen().map_err(|error: std::io::Error| {
            Place::named("--port")
                .error(format!("cannot listen on port {port}: {error}"), "choose another, or leave it out")
        })
    }

    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Serves until the process is ended.
    pub fn run(self) -> Result<()> {
        let place = Place::named(self.url());
        let router = routes::router(self.library, self.address.port());
        let serve = async { axum::serve(tokio::net::TcpListener::from_std(self.listener)?, router).await };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime
            .and_then(|runtime| runtime.block_on(serve))
            .map_err(|error| place.error(format!("cannot serve: {error}"), "start it again"))
    }
}
