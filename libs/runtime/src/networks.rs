//! A setting that lists IP addresses and ranges.

use std::net::IpAddr;
use std::str::FromStr;

use ipnet::IpNet;
use serde::Deserialize;

use crate::ListSetting;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "ListSetting")]
pub struct Networks(Vec<IpNet>);

impl Networks {
    /// An IPv4 address and its IPv6 mapping are not the same here.
    pub fn contains(&self, address: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&address))
    }
}

impl TryFrom<ListSetting> for Networks {
    type Error = String;

    fn try_from(list: ListSetting) -> Result<Networks, String> {
        let network = |item: &str| {
            let network = item.parse().or_else(|_| item.parse::<IpAddr>().map(IpNet::from));
            network.map_err(|_| format!("`{item}` is neither an IP address nor a range such as 10.0.0.0/8"))
        };
        list.items().map(network).collect::<Result<_, _>>().map(Networks)
    }
}

impl FromStr for Networks {
    type Err = String;

    fn from_str(text: &str) -> Result<Networks, String> {
        ListSetting::Text(text.to_owned()).try_into()
    }
}
