//! The address that the room must type.

use std::net::{IpAddr, SocketAddr};

/// Reads `--url`. The pages name their files from the top, so it can have no path.
pub fn parse(text: &str) -> Result<String, &'static str> {
    let host = text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or_default();
    let is_plain = |symbol: char| symbol.is_ascii_alphanumeric() || ".-:[]".contains(symbol);
    match host.trim_end_matches('/') {
        host if !host.is_empty() && host.chars().all(is_plain) => {
            Ok(format!("{}/", text.trim_end_matches('/')))
        }
        _ => Err("write it like https://rust.example.org, with no path"),
    }
}

/// The addresses at which a server that listens here is reached, the likeliest first.
pub fn all(listening: SocketAddr) -> Vec<String> {
    let mut addresses = vec![listening.ip()];
    if listening.ip().is_unspecified() {
        let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        interfaces.retain(|one| one.ip().is_ipv4() && !one.is_link_local());
        let is_virtual =
            |name: &str| ["docker", "br-", "virbr", "tun"].iter().any(|s| name.starts_with(s));
        interfaces.sort_by_key(|one| (one.is_loopback(), !one.is_oper_up(), is_virtual(&one.name)));
        addresses = interfaces.iter().map(|one| one.ip()).collect();
        addresses.push(IpAddr::from([127, 0, 0, 1]));
        addresses.dedup();
    }
    addresses
        .into_iter()
        .map(|ip| format!("http://{}/", SocketAddr::new(ip, listening.port())))
        .collect()
}

pub fn advice(listening: SocketAddr, url: &str, all: &[String]) -> String {
    match all {
        [first, ..] if first != url => format!("The room listens at {listening}."),
        _ if listening.ip().is_loopback() => {
            "Only this computer can reach it. To let the room in, add: --at 0.0.0.0:3000".into()
        }
        [_, others @ .., _] if !others.is_empty() => {
            format!("It is also at {}", others.join(" and "))
        }
        _ => "If nobody can reach it, let that port through your firewall.".into(),
    }
}
