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
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use ballon_core::error::{Place, Result};
use library::Library;

use crate::problem::Problem;

/// A browser keeps its storage for each port apart, so the edits outlive the server only if the next has the same one.
const USUAL_PORTS: Range<u16> = 7325..7335;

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
    /// Listens on the loopback address: at `port`, at any free one for 0, and by default at the first usual one that is free.
    pub fn new(problem: Option<Problem>, port: Option<u16>) -> Result<Self> {
        let ports = port.map_or_else(|| USUAL_PORTS.chain([0]).collect(), |port| vec![port]);
        let addresses: Vec<SocketAddr> = ports.iter().map(|&port| (Ipv4Addr::LOCALHOST, port).into()).collect();
        let library = problem.map(Library::starting_with).transpose()?.unwrap_or_default();
        let listen = || {
            let listener = TcpListener::bind(&addresses[..])?;
            listener.set_nonblocking(true)?;
            Ok(Self { address: listener.local_addr()?, listener, library })
        };
        listen().map_err(|error: std::io::Error| {
            Place::named("--port")
                .error(format!("cannot listen on port {}: {error}", ports[0]), "choose another, or leave it out")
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
