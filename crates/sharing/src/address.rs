//! The addresses on which a table may be shared.

use std::net::IpAddr;

/// The port that is tried first, so that one rule in a firewall is enough.
pub const USUAL_PORT: u16 = 47_820;
/// The names of interfaces that no phone in the room is likely to reach begin with these.
const VIRTUAL: [&str; 11] = [
    "br-", "docker", "lxc", "tap", "tun", "utun", "vbox", "veth", "virbr", "vm", "wg",
];

/// One of this machine's addresses in a local network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalAddress {
    pub ip: IpAddr,
    pub interface: String,
}

/// Whether an address is one that the internet does not route.
pub fn is_local(ip: IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => ip.is_private() || ip.is_link_local() || ip.is_loopback(),
        IpAddr::V6(ip) => ip.is_unique_local() || ip.is_loopback(),
    }
}

/// The machine's addresses that a phone might reach, the likeliest first.
pub fn local_addresses() -> Vec<LocalAddress> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let up = interfaces.filter(|interface| interface.oper_status != if_addrs::IfOperStatus::Down);
    likeliest_first(
        up.map(|interface| LocalAddress {
            ip: interface.ip(),
            interface: interface.name,
        })
        .collect(),
    )
}

fn likeliest_first(mut addresses: Vec<LocalAddress>) -> Vec<LocalAddress> {
    addresses.retain(|address| is_local(address.ip) && !address.ip.is_loopback());
    addresses.sort_by_key(|LocalAddress { ip, interface }| {
        let interface = interface.to_lowercase();
        let is_virtual = VIRTUAL.iter().any(|start| interface.starts_with(start));
        // Home routers hand out the first range, and containers take the third.
        let range = match ip {
            IpAddr::V4(ip) => [192, 10, 172, 169].iter().position(|&first| first == ip.octets()[0]),
            IpAddr::V6(_) => None,
        };
        (is_virtual, range.unwrap_or(usize::MAX))
    });
    addresses
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_first_and_no_public_address_is_offered() {
        let found = [
            ("lo", "127.0.0.1"),
            ("virbr0", "192.168.122.1"),
            ("eth0", "203.0.113.7"),
            ("eth0", "2001:db8::1"),
            ("wlan0", "fd00::7"),
            ("wlan0", "fe80::7"),
            ("eth1", "10.0.0.7"),
            ("wlan0", "192.168.1.7"),
        ];
        let found = found.map(|(interface, ip)| LocalAddress {
            ip: ip.parse().unwrap(),
            interface: interface.into(),
        });
        let offered: Vec<String> = likeliest_first(found.into())
            .iter()
            .map(|address| address.ip.to_string())
            .collect();
        assert_eq!(offered, ["192.168.1.7", "10.0.0.7", "fd00::7", "192.168.122.1"]);
    }
}
