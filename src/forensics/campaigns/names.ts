import { createHash } from "node:crypto";

const COLOURS =
  `amber ashen azure beige brass bronze cedar chalk cherry clay cobalt copper coral cream crimson denim dusky
  ebony emerald fawn flint garnet ginger golden hazel indigo iron ivory jade khaki lemon lilac lime maple marble maroon
  mauve mint mossy navy ochre olive onyx opal peach pearl pewter plum ruby russet saffron sage sandy scarlet sepia
  silver slate smoky steel tawny teal topaz umber violet`.split(/\s+/);

const ANIMALS =
  `adder badger beetle bison bittern cobra condor coyote crane cricket curlew dingo egret falcon ferret finch
  gannet gecko gibbon grouse heron hornet ibex ibis jackal kestrel lemur linnet lizard locust lynx magpie mantis marlin
  marmot marten mink moth newt ocelot oriole osprey otter panther pelican petrel pike plover puffin raven salmon shrike
  spider starling stoat swift tapir tern toucan viper walrus weasel wombat wren`.split(/\s+/);

const PLAIN_ATTEMPTS = 8;

/** The same seed gives the same names in the same order. Later attempts carry a number, so they never run out. */
export function nameFor(seed: string, attempt: number): string {
  const digest = createHash("sha256").update(`${attempt} ${seed}`).digest();
  const name = `${COLOURS[digest.readUInt8(0) % COLOURS.length]}-${ANIMALS[digest.readUInt8(1) % ANIMALS.length]}`;
  return attempt < PLAIN_ATTEMPTS
    ? name
    : `${name}-${2 + (digest.readUInt32BE(2) % 10 ** (attempt - PLAIN_ATTEMPTS + 1))}`;
}
