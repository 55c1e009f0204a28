- name: only your first droid of the round is cheaper
  p1: {play: [Doctor Aphra], hand: [Hut = support cost 1, A = support droid cost 2, B = support droid cost 2], resources: 4}
  p2: {hand: [C = support droid cost 1], resources: 1}
  steps:
    - p1: play Hut
    - p2: play C
    - p1: play A
    - expect: {p1: {resources: 2}}
    - p2: pass
    - p1: play B
  expect:
    p1: {resources: 0}
    p2: {resources: 0}

- name: your own indirect damage draws one card, however it is split
  p1: {play: [Doctor Aphra, A = character], hand: ["Oops = event cost 0; play: deal 2 indirect to you"]}
  steps:
    - p1: [play Oops, 1 to Doctor Aphra, yes]
  expect:
    p1: {hand: 1}
    next: p2

- name: an opponent's draws none
  source: its clarification
  turn: p2
  p1: {play: [Doctor Aphra]}
  p2: {pool: [2ID]}
  steps:
    - p2: resolve 2ID
  expect:
    p1: {hand: 0}
    next: p1

- name: damage dealt during the set-up draws none
  source: the FAQ
  setup: true
  p1: {play: [Doctor Aphra, "Pact = plot; before setup: deal 1 indirect to you"]}
  p2: {play: [B = character die - - - - - -]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect:
    p1: {hand: 5}
    Doctor Aphra: damage 1

- name: of two cards that one effect plays, only the first is cheaper
  p1: {play: [It = 05020], hand: [A = support droid cost 2, B = support droid cost 2, "Both = event cost 0; play: for next in you.hand: play next"], resources: 5}
  steps:
    - p1: play Both
  expect: {p1: {hand: 0, resources: 2}}

- name: a new controller's first droid is cheaper, whatever the old one played
  p1: {play: [Aphra = 05020, A = character], hand: [Bot = support droid cost 1]}
  p2: {play: [B = character, Grip = 14025 (resources 11 on Aphra)], hand: [Mech = support droid cost 1], resources: 1}
  steps:
    - p1: play Bot
    - p2: use Grip
    - p1: pass
    - p2: play Mech
  expect: {p2: {resources: 1}}

- name: a die that you make an opponent resolve is their damage, and draws none
  p1: {play: [Aphra = 05020], hand: [Clash = 08042], pool: [1MD]}
  p2: {pool: [2ID]}
  steps:
    - p1: [play Clash, pick Pawn2]
  expect:
    Aphra: damage 2
    p1: {hand: 0}
    next: p1 extra

- name: the reprint draws for indirect damage that a shield blocks
  p1: {play: [Aphra = 20284 (shields 1)], hand: [By Any Means], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: [play By Any Means, yes]
  expect: {Aphra: damage 0 shields 0, p1: {hand: 1}}

- name: your Decoy taking an opponent's share draws none
  p1: {play: [Aphra = 20284, Decoy (on Aphra)], pool: [2ID]}
  steps:
    - p1: [resolve 2ID, yes]
  expect: {Aphra: damage 2, p1: {hand: 0}, next: p2}

- name: damage that an opponent's Decoy replaces draws none
  source: Rules Reference, replacement effects
  p1: {play: [Aphra = 20284], hand: [By Any Means], resources: 1}
  p2: {play: [A = yellow character, Decoy (on A)], pool: [2RD]}
  steps:
    - p1: play By Any Means
    - p2: yes
  expect: {A: damage 1, p1: {hand: 0}, next: p2}
