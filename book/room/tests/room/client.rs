//! A running room, and the calls to it. The benchmark uses this too.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use ureq::http::Request;

pub const LAB: &str = "examples/chapter1.rs";

pub struct Room {
    pub server: Child,
    pub code: String,
    pub leader: Caller,
}

#[derive(Clone)]
pub struct Caller {
    pub url: String,
    pub token: String,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub tag: String,
    pub bytes: Vec<u8>,
}

pub fn server(folder: &Path) -> Command {
    let mut server = Command::new(env!("CARGO_BIN_EXE_gridquest-room"));
    server.arg(folder).args(["--at=127.0.0.1:0", "--json"]);
    server
}

impl Room {
    pub fn open(folder: &Path) -> Room {
        Room::of(server(folder))
    }

    pub fn of(mut server: Command) -> Room {
        let mut server = server.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(server.stdout.take().unwrap()).lines().next();
        let about: Value = serde_json::from_str(&line.expect("the room opens").unwrap()).unwrap();
        let [url, code, token] =
            ["url", "code", "leader_token"].map(|key| about[key].as_str().unwrap().into());
        Room { server, code, leader: Caller { url, token } }
    }

    pub fn try_join(&self, code: &str, name: &str) -> Reply {
        self.leader.send("POST", "join", json!({"code": code, "name": name}))
    }

    #[track_caller]
    pub fn join(&self, name: &str) -> Caller {
        let token = self.try_join(&self.code, name).json()["token"].as_str().unwrap().into();
        Caller { url: self.leader.url.clone(), token }
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

impl Reply {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        serde_json::from_slice(&self.bytes).unwrap()
    }
}

impl Caller {
    pub fn request(&self, method: &str, path: &str, header: (&str, &str), body: &str) -> Reply {
        let request = Request::builder().method(method).uri(format!("{}api/{path}", self.url));
        let request = request.header("authorization", format!("Bearer {}", self.token));
        let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build();
        let request = request.header(header.0, header.1).body(body).unwrap();
        let (head, body) = agent.new_agent().run(request).unwrap().into_parts();
        let mut bytes = Vec::new();
        body.into_reader().read_to_end(&mut bytes).unwrap();
        let tag = head.headers.get("etag").map_or("", |tag| tag.to_str().unwrap()).into();
        Reply { status: head.status.as_u16(), tag, bytes }
    }

    pub fn call(&self, method: &str, path: &str) -> Reply {
        self.request(method, path, ("accept", "*/*"), "")
    }

    pub fn send(&self, method: &str, path: &str, body: Value) -> Reply {
        self.request(method, path, ("content-type", "application/json"), &body.to_string())
    }

    pub fn read(&self, file: &str) -> Reply {
        self.call("GET", &format!("files/{file}"))
    }

    pub fn try_save(&self, file: &str, text: &str) -> Reply {
        let old = self.read(file);
        let header =
            if old.status == 200 { ("if-match", &*old.tag) } else { ("if-none-match", "*") };
        self.request("PUT", &format!("files/{file}"), header, text)
    }

    #[track_caller]
    pub fn save(&self, file: &str, text: &str) {
        let reply = self.try_save(file, text);
        assert_eq!(reply.status, 204, "{}", reply.text());
    }

    #[track_caller]
    pub fn check(&self, exercise: &str) -> Value {
        self.call("POST", &format!("check/{exercise}")).json()
    }
}

pub fn solution(exercise: &str) -> String {
    let file = format!("{}/../../examples/{exercise}.rs", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(file).unwrap()
}
