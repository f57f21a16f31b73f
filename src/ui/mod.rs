//! The browser editor's server. Its page is built from `ui/` in the repository's root.
//!
//! The routes are the page's own, and may change with it.

mod guard;
mod routes;
mod workspace;

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;

use ballon_core::error::{Place, Result};
use workspace::Workspace;

use crate::problem::Problem;

pub(crate) struct Server {
    listener: TcpListener,
    address: SocketAddr,
    workspace: Workspace,
}

impl Server {
    /// Listens on the loopback address, at any free port for 0.
    pub fn new(problem: Option<Problem>, port: u16) -> Result<Self> {
        let workspace = Workspace::default();
        problem.map(|problem| workspace.open(problem)).transpose()?;
        let listen = || {
            let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
            listener.set_nonblocking(true)?;
            Ok(Self { address: listener.local_addr()?, listener, workspace })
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
        let (place, router) = (Place::named(self.url()), routes::router(Arc::new(self.workspace), self.address.port()));
        let serve = async { axum::serve(tokio::net::TcpListener::from_std(self.listener)?, router).await };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime
            .and_then(|runtime| runtime.block_on(serve))
            .map_err(|error| place.error(format!("cannot serve: {error}"), "start it again"))
    }
}
