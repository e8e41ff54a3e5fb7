/** Verbs by what they mean for an architecture. The first word of a phrase is matched in every inflection. */
export const VERBS = {
  /** One part reaches another at run time. */
  call: `call, talk, speak, hit, query, access, get at, reach, reach out|into, connect, contact, invoke, communicate, interact,
    touch, request, ping, poke, poke around|at, rummage, lean on, phone, ring, ask, bother, peek, snoop, dip into, go behind, integrate, deal with, go near, hook into, dial, fetch, chat, interface, see,
    mess with, work with, connection, communication, interaction, traffic, call out|into, caller of, point of contact, join, look up|at,
    reach back, phone home, call back, poll, curl, proxy to, point at, lay a finger on, go anywhere near`,
  import: `import, depend, dependency, reference, refer, know anything? about|of, know, require, include, pull from, pull in anything,
    rely, inject, instantiate, aware of, knowledge of, couple, link, borrow, reach up|down|into, autowire, care about, tie to, hear of`,
  use: `use, usage, user of, hold, utilize, utilise, leverage, reach for, run on, build on|with, write in`,
  send: `send, hand, hand off|over, pass, post, deliver, forward, dispatch, notify, trigger, tell, feed, submit, give`,
  read: `read, select, load, pull, get, receive`,
  write: `write, writer, writer of|to, insert, update, modify, mutate, change, alter, persist, save, store`,
  publish: `publish, producer, publisher, producer of|for|on, publisher of|for|on, emit, produce, enqueue, push, fire, raise, broadcast, announce`,
  consume: `consume, consumer of, subscriber of|to, subscribe, listen, dequeue, pick it|them|that? up, handle, process`,
  /** They only carry the verb after them: "make calls to", "have access to". */
  light: `make, have, open, issue, take, get, run, send, perform, gain, add, create, contain, establish`,
  own: `own, owner, owner of, responsible for, in charge of, gatekeeper, source of truth`,
  stay: `stay, live, belong, sit, reside, happen, go, come, flow, pass, route, confine, restrict, limit, isolate,
    encapsulate, wrap, contain, reserve, appear, show up, end up, place, leak, creep, occur, funnel, exist, originate,
    centralise, centralize`,
  /** Those of `stay` and `keep` that set a limit by themselves. */
  confine: `stay, live, belong, confine, restrict, limit, isolate, contain, reserve, keep, centralise, centralize`,
  keep: `keep, leave, put`,
  bypass: `bypass, skip, go around|round|past, circumvent, sidestep`,
  adopt: `add, bring in, bring, drag, sneak, smuggle, mix in, slip in, take on, onboard, introduce, install, pull in, adopt, drag in, sneak in, throw in, spin up, set up, setup,
    reintroduce, re-add, suggest, propose, stand up, wire up|in, plug in, hook up, throw, stick,
    npm|pnpm|yarn|pip|poetry|uv|cargo install|add`,
  choose: `choose, pick, prefer, favor, favour, go with|for, stick to|with, stay with|on, standardise|standardize,
    settle, decide on|for, agree on, opt for, land on, commit to, default to, bet on, roll with, lock in, sign with,
    sign up with|for, vote for, plump for, buy into, double down on, all in on, marry to,
    end up with|on, converge on, align on, go ahead with, proceed with, contract with, mandate`,
  switch: `switch, move, migrate, port, go back, revert, back to, transition, change over, swap over, cut over, convert, shift`,
  replace: `replace, beat, swap, swap out, substitute, trade, supersede`,
  drop: `drop, ditch, scrap, remove, get rid of, rip out, kill, kill off, dump, retire, abandon, decommission, axe, nix,
    phase out, tear out|down, move|migrate|get off|away, done with, take out, delete, sunset, deprecate, bye, goodbye,
    give up on, cut, lose, eliminate, cancel, junk, finish with, rip, yank, bin`,
  /** Those of `drop` that are never said of an errand. */
  abandon: `ditch, scrap, get rid of, rip, rip out, retire, abandon, decommission, phase out, done with, sunset, deprecate,
    move|migrate|get off|away, bye, goodbye, give up on`,
  weigh: `consider, think about, look into|at, evaluate, try, try out, compare, benchmark, trial, shortlist`,
  avoid: `avoid, stop, quit, refrain from, steer clear of, steer away from, stay away from, stay clear of, ban, forbid, prohibit,
    disallow, outlaw, ban on, banish, bar, keep away from, keep clear of, shun, resist, veto, reject, rule out, blacklist, decide|vote|opt against,
    exclude, preclude, leave out, opt out of, choose|decide|opt|agree not to, object to, turn down, shoot down, swear off,
    blocklist, denylist, forgo, eschew, do without, pass on, prevent, say no to, refuse to, hands off`,
  allow: `allow, permit, unban, approve, sign off on, green-light, greenlight, authorise, authorize, tolerate,
    come around|round on|to, warm to`,
  /** What a team does for a technology that it keeps. */
  operate: `operate, self-host, maintain, babysit, afford, pay for, look after`,
  expose: `expose, exposure, port-forward, reachable, accessible, visible, routable, open up, available, map, bind`,
  /** A verb that no table knows, seen by its place: "shipping hears about it". */
  other: `fall, hear, learn, find out, react, respond`,
  split: `split, extract, break out|off, carve out, spin off|out, factor out, peel off, separate out`,
  merge: `merge, fold, combine, consolidate, absorb, collapse`,
} as const;

/** The plain form of irregular ones. */
export const IRREGULAR_PASTS = new Map(
  `went=go, gone=go, chose=choose, chosen=choose, kept=keep, sent=send, wrote=write, written=write, made=make,
  spoke=speak, stuck=stick, brought=bring, got=get, built=build, knew=know, known=know, held=hold, took=take, taken=take, given=give, paid=pay, ran=run,
  forbidden=forbid, forbade=forbid, threw=throw, gave=give, told=tell, left=leave, sat=sit, came=come, had=have,
  broke=break, broken=break, spun=spin, dealt=deal, done=do, fed=feed, seen=see, lost=lose, thought=think, fell=fall, shot=shoot, swore=swear, sworn=swear`
    .split(/,\s+/)
    .map((entry) => entry.split('=') as [string, string]),
);
