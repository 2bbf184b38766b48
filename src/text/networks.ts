import { BlockList, isIP } from "node:net";

function ranges(list: string): (host: string) => boolean {
  const familyOf = (address: string): "ipv4" | "ipv6" => (isIP(address) === 4 ? "ipv4" : "ipv6");
  const blocks = new BlockList();
  for (const [network = "", bits] of list.split(" ").map((range) => range.split("/")))
    blocks.addSubnet(network, Number(bits), familyOf(network));
  return (host) => {
    const address = host.replace(/^\[|\]$/g, "");
    return isIP(address) !== 0 && blocks.check(address, familyOf(address));
  };
}

const isMetadataAddress = ranges("169.254.0.0/16 100.100.100.200/32 168.63.129.16/32 fd00:ec2::/32");
const isPrivateAddress = ranges("10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 100.64.0.0/10 fc00::/7 fe80::/10");

/** Whether a URL's host is where a cloud hands a machine its settings and credentials. */
export function isMetadata(host: string): boolean {
  return isMetadataAddress(host) || /^(?:metadata(?:\.google\.internal|\.goog)?|instance-data)\.?$/.test(host);
}

/** Whether a URL's host can be reached only from inside a network. */
export function isPrivateHost(host: string): boolean {
  return isPrivateAddress(host) || /\.(?:internal|local|lan|svc|home\.arpa|nip\.io|sslip\.io)\.?$/.test(host);
}
