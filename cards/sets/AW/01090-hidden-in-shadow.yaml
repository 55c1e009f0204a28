- name: shields a host that has none
  p1: {play: [Ace = character, Pal = character (shields 1), Hidden In Shadow (on Ace)]}
  steps:
    - p1: use Hidden In Shadow
  expect:
    Ace: shields 1 ready
    Hidden In Shadow: exhausted

- name: not while the host has a shield
  p1: {play: [Ace = character (shields 1), Hidden In Shadow (on Ace)]}
  steps:
    - lacks: [use Hidden In Shadow]

- name: a use that waits in the queue does nothing if the host has gained a shield meanwhile
  p1:
    play: [Bo = 24068, Hidden In Shadow (on Bo), Hunter's Knife (on Bo)]
    pool: [Hunter's Knife 1MD, Bo 2RD]
    battlefield: Secret Facility
  steps:
    - p1: [claim, ability Secret Facility, resolve Hunter's Knife 1MD, pick Pawn2, resolve Bo 2RD, pick Pawn2]
    - p1: ["yes", pick Hidden In Shadow, "yes", pick Bo]
  expect:
    Bo: shields 1
    Hidden In Shadow: ready

- name: it is used once a round, though the shield is gone
  p1: {play: [A = character, It = 01090 (on A)]}
  p2: {pool: [1RD]}
  steps:
    - p1: use It
    - p2: [resolve 1RD, pick A]
    - lacks: [use It]
  expect: {A: shields 0 damage 0, It: exhausted}
