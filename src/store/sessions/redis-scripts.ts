/**
 * A log is a list whose first item is its generation. Beside its logs a tenant has a sorted set of when each expires,
 * and a hash of their sizes with the total, by which it is kept within its room. Each script is one atomic step.
 */
const COMMON = `
local log, expiries, sizes = KEYS[1], KEYS[2], KEYS[3]
local function resize(name, size)
  local old = tonumber(redis.call('HGET', sizes, name) or 0)
  redis.call('HSET', sizes, name, size)
  redis.call('HINCRBY', sizes, 'total', size - old)
end
local function drop(name)
  redis.call('UNLINK', name)
  if redis.call('ZREM', expiries, name) == 0 then return end
  resize(name, 0)
  redis.call('HDEL', sizes, name)
end
`;

/** Takes the caller's generation and offset, a fresh generation, the idle time, the room, a log's overhead, records. */
export const EXCHANGE = `${COMMON}
local idle, room, firstRecord = tonumber(ARGV[4]), tonumber(ARGV[5]), 7
local generation = redis.call('LINDEX', log, 0)
local size = tonumber(redis.call('HGET', sizes, log) or 0)
if not generation then
  if #ARGV < firstRecord then return {'', 0, {}} end
  generation, size = ARGV[3], tonumber(ARGV[6])
  redis.call('RPUSH', log, generation)
end
local records = redis.call('LRANGE', log, 1 + (generation == ARGV[1] and tonumber(ARGV[2]) or 0), -1)
for index = firstRecord, #ARGV do
  redis.call('RPUSH', log, ARGV[index])
  size = size + #ARGV[index]
end
local offset = redis.call('LLEN', log) - 1

local time = redis.call('TIME')
local now = time[1] * 1000 + time[2] / 1000
redis.call('PEXPIRE', log, idle)
redis.call('ZADD', expiries, now + idle, log)
resize(log, size)
for _, name in ipairs(redis.call('ZRANGEBYSCORE', expiries, 0, now, 'LIMIT', 0, 16)) do drop(name) end
while tonumber(redis.call('HGET', sizes, 'total')) > room do
  local idlest = redis.call('ZRANGE', expiries, 0, 0)[1]
  if idlest == log then break end
  local left = redis.call('PTTL', idlest)
  drop(idlest)
  -- An empty record stays for the rest of its time, so that the session is not taken for a new one.
  if left > 0 then
    redis.call('RPUSH', idlest, ARGV[3], '')
    redis.call('PEXPIRE', idlest, left)
  end
end
for _, name in ipairs({expiries, sizes}) do
  if redis.call('PTTL', name) < idle then redis.call('PEXPIRE', name, idle) end
end
return {generation, offset, records}`;

/** The same, for a log that is not there yet. */
export const PUT = `if redis.call('EXISTS', KEYS[1]) == 1 then return end ${EXCHANGE}`;

/** Takes the caller's generation and offset, a fresh generation, a log's overhead, and the records to keep. */
export const COMPACT = `${COMMON}
if redis.call('LINDEX', log, 0) ~= ARGV[1] then return 0 end
local later = redis.call('LRANGE', log, 1 + tonumber(ARGV[2]), -1)
local size = tonumber(ARGV[4])
local function keep(record)
  redis.call('RPUSH', log, record)
  size = size + #record
end
-- The list is never emptied, so it keeps its expiry.
redis.call('LSET', log, 0, ARGV[3])
redis.call('LTRIM', log, 0, 0)
for index = 5, #ARGV do keep(ARGV[index]) end
for _, record in ipairs(later) do keep(record) end
resize(log, size)
return 1`;

export const DELETE = `${COMMON}
drop(log)`;
