//! The browser editor's server answers only its own page, and opens only what the user named.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::run::{Folder, repository, sample_text};

struct Server(Child, String);

impl Server {
    fn start(folder: &Folder, input: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ballon"));
        command
            .args(["ui", input, "--no-open", "--port", "0"])
            .current_dir(folder.path(""))
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let (mut child, mut url) = (command.spawn().unwrap(), String::new());
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut url).unwrap();
        let address = url.trim().trim_start_matches("http://").trim_end_matches('/').to_owned();
        assert!(address.starts_with("127.0.0.1:"), "{url}");
        Self(child, address)
    }

    fn send(&self, head: &str, body: &[u8]) -> (u16, String) {
        let (mut stream, mut answer) = (TcpStream::connect(&self.1).unwrap(), String::new());
        write!(stream, "{head}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
        // The server may stop listening to a body that is too long.
        stream.write_all(body).ok();
        stream.read_to_string(&mut answer).ok();
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    fn post(&self, path: &str, body: impl AsRef<[u8]>) -> (u16, String) {
        self.send(&format!("POST {path} HTTP/1.1\r\nHost: {}\r\nContent-Type: application/json", self.1), body.as_ref())
    }

    fn get(&self, path: &str) -> Value {
        serde_json::from_str(&self.send(&format!("GET {path} HTTP/1.1\r\nHost: {}", self.1), b"").1).unwrap()
    }

    /// As a page that shows the latest clip would.
    fn upload(&self, name: &str, bytes: &[u8]) -> (u16, String) {
        let shown = self.get("/api/clip");
        let shown = shown["id"].as_str().unwrap();
        self.post(&format!("/api/clip?shown={shown}&files=[[%22{name}%22,{}]]", bytes.len()), bytes)
    }

    fn open(&self, name: &str, text: &str) -> Value {
        let (status, body) = self.upload(name, text.as_bytes());
        assert_eq!(status, 200, "{body}");
        serde_json::from_str(&body).unwrap()
    }

    /// The id of a file for an edit.
    fn attach(&self, name: &str, text: &str) -> Value {
        let (status, body) = self.post(&format!("/api/file?files=[[%22{name}%22,{}]]", text.len()), text);
        assert_eq!(status, 200, "{body}");
        serde_json::from_str::<Value>(&body).unwrap()["id"].clone()
    }

    fn job(&self, opened: &Value, route: &str, sheet: &Value) -> Value {
        let (status, body) = self.post(&format!("/api/{}/{route}", opened["id"].as_str().unwrap()), sheet.to_string());
        assert_eq!(status, 200, "{body}");
        serde_json::from_str(&body).unwrap()
    }

    fn save(&self, opened: &Value, sheet: &Value) -> String {
        self.post("/api/problem", json!([sheet, opened["files"]]).to_string()).1
    }

    fn holds(&self, opened: &Value) -> bool {
        self.get(&format!("/api/{}", opened["id"].as_str().unwrap())) == true
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn another_host_or_origin_is_refused() {
    let folder = Folder::new();
    let server = Server::start(&folder, "sample:run");
    let (own, port) = (&server.1, server.1.split_once(':').unwrap().1);
    for (headers, status) in [
        (format!("Host: {own}"), 200),
        (format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}"), 200),
        (format!("Host: other.test:{port}"), 403),
        (format!("Host: {own}\r\nOrigin: http://other.test"), 403),
        (format!("Host: {own}\r\nOrigin: http://127.0.0.1:1"), 403),
        (format!("Host: {own}\r\nOrigin: null"), 403),
    ] {
        for path in ["/", "/api/clip"] {
            assert_eq!(server.send(&format!("GET {path} HTTP/1.1\r\n{headers}"), b"").0, status, "{headers}");
        }
    }
    folder.refused(&["ui", "--no-open", "--port", port], &["cannot listen"]);
}

#[test]
fn no_request_opens_a_file_or_writes_one() {
    let folder = Folder::new();
    folder.write("other.bvh", &sample_text("jump"));
    std::fs::copy(repository("tests/files/arm.asf"), folder.path("arm.asf")).unwrap();
    let server = Server::start(&folder, "sample:run");
    let sheet = json!({ "setup": { "clip": "other.bvh", "Skeleton": "arm.asf" }, "items": [] });
    let opened = server.get("/api/clip");
    assert_eq!(server.job(&opened, "solve", &sheet)["motion"]["frames"].as_array().unwrap().len(), 100);
    assert_eq!(server.save(&opened, &sheet), "version = 1\nclip = \"sample:run\"\n");

    assert!(server.upload("p.toml", b"clip = 'other.bvh'").1.contains("is for other.bvh, which is not open"));
    let gltf = json!({ "asset": { "version": "2.0" }, "buffers": [{ "uri": "other.bvh", "byteLength": 9 }] });
    assert!(server.upload("a.gltf", gltf.to_string().as_bytes()).1.contains("cannot find"));
    let motion = std::fs::read(repository("tests/files/arm_01.amc")).unwrap();
    assert!(server.upload("arm_01.amc", &motion).1.contains("needs its skeleton"));
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 2);
}

#[test]
fn an_amass_file_can_be_uploaded() {
    let folder = Folder::new();
    let server = Server::start(&folder, "sample:jump");
    let (status, answer) = server.upload("run.npz", &crate::amass::Take::of("run", 1.0).bytes());
    assert_eq!(status, 200, "{answer}");
    let solved = server.job(&server.get("/api/clip"), "solve", &json!({ "setup": {}, "items": [] }));
    assert_eq!(solved["motion"]["frames"].as_array().unwrap().len(), 100);
}

#[test]
fn an_upload_past_the_limit_is_refused_and_the_server_goes_on() {
    let folder = Folder::new();
    let server = Server::start(&folder, "sample:run");
    assert_eq!(server.upload("big.bvh", &vec![b' '; (256 << 20) + 1]).0, 413);
    assert_eq!(server.upload("run.bvh", sample_text("run").as_bytes()).0, 200);
}

#[test]
fn a_problem_file_is_applied_only_to_the_clip_that_it_names() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("a")).unwrap();
    folder.write("a/take.bvh", &sample_text("run"));
    let server = Server::start(&folder, "a/take.bvh");
    for (name, status) in [
        ("take.bvh", 200),
        ("../a/take.bvh", 200),
        (r".\A\Take.BVH", 200),
        (folder.path("a/take.bvh").to_str().unwrap(), 200),
        ("b/take.bvh", 422),
        ("retake.bvh", 422),
    ] {
        assert_eq!(server.upload("p.toml", format!("clip = '{name}'").as_bytes()).0, status, "{name}");
    }
}

#[test]
fn commented_items_come_back_in_their_order_from_the_first_releases_files_and_from_ours() {
    let text = "version = 1\nclip = \"sample:run\"\ntiming = \"free\"\n\n\
        # [[edit]]\n# type = \"load\"\n# at = \"chest\"\n# mass = 12\n# That was too heavy.\n\n\
        [[edit]]\ntype = \"force\"\nat = \"chest\"\nforce = { forward = -20 }\n\n\
        # [[contact]]\n# frames = [3, 9]\n# limb = \"left_foot\"\n\n\
        # [[edit]]\n# type = \"brace\"\n# frames = [20, 60]\n\n\
        # [[edit]] starts an edit.\n";
    let folder = Folder::new();
    folder.write("saved.toml", text);
    let server = Server::start(&folder, "saved.toml");
    let opened = server.get("/api/clip");
    let mut sheet = opened["sheet"].clone();
    let items = json!([
        { "on": false, "type": "load", "keys": { "at": "chest", "mass": 12 } },
        { "on": true, "type": "force", "keys": { "at": "chest", "force": { "forward": -20 } } },
        { "on": false, "type": "contact", "keys": { "frames": [3, 9], "limb": "left_foot" } },
        { "on": true, "type": "brace", "keys": { "frames": [20, 60] } },
    ]);
    assert_eq!(sheet["items"], items);
    assert_eq!(server.open("saved.toml", text)["sheet"], sheet);

    let action = json!({ "on": false, "type": "action", "keys": { "seconds": 1.5 } });
    sheet["items"].as_array_mut().unwrap().push(action);
    let saved = server.save(&opened, &sheet);
    assert_eq!(server.open("again.toml", &saved)["sheet"], sheet);
    folder.write("again.toml", &saved);
    folder.succeed(&["edit", "again.toml", "--out", "out"]);
    assert_eq!(folder.report()["edits"].as_array().unwrap().len(), 1);
}

#[test]
fn a_saved_retarget_to_the_file_of_the_command_line_opens_again() {
    let folder = Folder::new();
    folder.write("rig.bvh", &sample_text("stand"));
    folder.write("p.toml", "clip = 'sample:run'\nedit = [{ type = 'retarget', to = 'rig.bvh' }]");
    let server = Server::start(&folder, "p.toml");
    let first = server.get("/api/clip");
    let again = server.open("saved.toml", &server.save(&first, &first["sheet"]));
    assert_eq!(server.job(&again, "captured", &again["sheet"])["frames"], json!([0, 99]));
}

#[test]
fn the_oldest_uploads_are_dropped_and_the_command_lines_clip_is_not() {
    let folder = Folder::new();
    let server = Server::start(&folder, "sample:run");
    let first = server.get("/api/clip");
    let uploads: Vec<Value> = (0..17).map(|take| server.open(&format!("{take}.bvh"), &sample_text("run"))).collect();
    assert!(server.holds(&first) && !server.holds(&uploads[0]) && server.holds(&uploads[1]));
    assert_eq!(server.open("0.bvh", &sample_text("run"))["id"], uploads[0]["id"]);
    assert_ne!(server.open("0.bvh", &sample_text("jump"))["id"], uploads[0]["id"]);
}

#[test]
fn an_edit_gets_its_file_from_an_upload_and_an_uploaded_robot_opens_no_other() {
    let folder = Folder::new();
    folder.write("next.bvh", &sample_text("run"));
    std::fs::copy(repository("problems/robots/biped.xml"), folder.path("biped.xml")).unwrap();
    let server = Server::start(&folder, "sample:walk");
    let opened = server.get("/api/clip");
    let captured = |kind: &str, keys: Value, file: Value, query: &str| {
        let sheet = json!({ "setup": {}, "items": [{ "on": true, "type": kind, "keys": keys, "file": file }] });
        server.post(&format!("/api/{}/captured{query}", opened["id"].as_str().unwrap()), sheet.to_string())
    };
    let join = |file: Value, query: &str| captured("join", json!({ "clip": "next.bvh" }), file, query);
    assert!(join(Value::Null, "").1.contains("has not been given next.bvh"));
    assert_eq!(join(json!("lost"), "").0, 410);
    assert!(join(json!("lost"), "?again=true").1.contains("has not been given next.bvh"));
    let joined: Value = serde_json::from_str(&join(server.attach("next.bvh", &sample_text("run")), "").1).unwrap();
    assert!(joined["frames"][1].as_u64().unwrap() > 200);

    let retarget = |text: &str| captured("retarget", json!({ "to": "r.xml" }), server.attach("r.xml", text), "");
    assert_eq!(retarget(&std::fs::read_to_string(folder.path("biped.xml")).unwrap()).0, 200);
    for path in ["biped.xml", folder.path("biped.xml").to_str().unwrap()] {
        let (status, answer) = retarget(&format!("<mujoco><include file='{path}'/></mujoco>"));
        assert!(status == 422 && answer.contains("biped.xml"), "{answer}");
    }
}

#[test]
fn a_simulation_is_the_same_however_its_steps_and_its_shoves_arrive() {
    let folder = Folder::new();
    let server = Server::start(&folder, "sample:stand");
    let opened = server.get("/api/clip");
    let body = |shoved: Option<u32>, first: u32, last: u32| {
        let shove = |at: u32| json!({ "at": "chest", "force": { "left": 150 }, "frames": [at, at + 5] });
        let items: Vec<Value> =
            shoved.iter().map(|&at| json!({ "on": true, "type": "shove", "keys": shove(at) })).collect();
        let asked = json!({ "setup": { "frames": [0, 40] }, "items": items, "first": first, "last": last });
        server.job(&opened, "step", &asked)["frames"].as_array().unwrap().last().unwrap()["body"].clone()
    };
    let whole = body(Some(20), 0, 40);
    assert_ne!(body(None, 0, 40), whole);
    // A shove that comes before its frames are stepped, and one that comes after.
    for stepped in [20, 30] {
        body(None, 0, stepped);
        assert_eq!(body(Some(20), stepped + 1, 40), whole);
    }
}
