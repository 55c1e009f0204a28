- name: it gains a resource
  p1: {play: [Zuckuss], pool: [Zuckuss Sp]}
  steps:
    - p1: [resolve Zuckuss Sp, option 1]
  expect:
    p1: {resources: 1}

- name: or collects one of your bounties early
  p1: {play: [Zuckuss, Wanted (on Pawn2)], pool: [Zuckuss Sp]}
  steps:
    - p1: [resolve Zuckuss Sp, option 2, yes]
  expect:
    p1: {resources: 2}
    Wanted: in discard

- name: the discarded bounty still knows whom it was on
  p1: {play: [Zuckuss, "Mark = downgrade bounty; after host is defeated: deal 2 to host (on Pawn2)"], pool: [Zuckuss Sp]}
  steps:
    - p1: [resolve Zuckuss Sp, option 2]
  expect:
    Pawn2: damage 2
    Mark: in discard

- name: a bounty without that ability is not discarded
  p1: {play: [Zuckuss, Clear Target (on Pawn2)], pool: [Zuckuss Sp]}
  steps:
    - p1: [resolve Zuckuss Sp, option 2]
  expect:
    Clear Target: on Pawn2

- name: only a bounty that has the ability is offered
  p1: {play: [Zuckuss, Clear Target (on Pawn2), Wanted (on Pawn2)], pool: [Zuckuss Sp]}
  steps:
    - p1: [resolve Zuckuss Sp, option 2, yes]
  expect: {p1: {resources: 2}}

- name: a bounty with two triggers pays only for the defeat, and an opponent's is not offered
  p1: {play: [Zuckuss, Dead Or Alive (on B)], pool: [Zuckuss Sp]}
  p2: {play: [B = character, Wanted (on Zuckuss)]}
  steps:
    - p1: [resolve Zuckuss Sp, option 2, yes]
  expect: {p1: {resources: 1}, Dead Or Alive: in discard, Wanted: on Zuckuss}

- name: the bounty is discarded though its reward is declined
  p1: {play: [Zuckuss, Wanted (on Pawn2)], pool: [Zuckuss Sp]}
  steps:
    - p1: [resolve Zuckuss Sp, option 2, no]
  expect: {Wanted: in discard}
