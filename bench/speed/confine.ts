// Loaded ahead of Portkey, which would listen on every interface and has no setting for that.
import { type AddressInfo, Server, Socket, type TcpNetConnectOpts } from "node:net";

const HOST = "127.0.0.1";
const { listen } = Server.prototype;
const { connect } = Socket.prototype;

Server.prototype.listen = function (this: Server): Server {
  this.once("listening", () => console.log(`listening on http://${HOST}:${(this.address() as AddressInfo).port}`));
  return Reflect.apply(listen, this, [0, HOST]);
};

Socket.prototype.connect = function (this: Socket, ...given: unknown[]): Socket {
  const { host, port } = given.flat()[0] as TcpNetConnectOpts;
  if (`http://${host}:${port}` !== process.env.ONLY_UPSTREAM) throw new Error(`Refused to connect to ${host}:${port}`);
  return Reflect.apply(connect, this, given);
};
