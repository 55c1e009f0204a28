- name: an opponent's blank pays for the reroll
  source: its clarification
  luck: [2RD]
  p1: {play: [A = blue character, Force Lightning (on A)], pool: [Force Lightning Sp]}
  p2: {pool: ["-", 1R]}
  steps:
    - p1: [resolve Force Lightning Sp, pick Pawn2, yes]
  expect:
    Pawn2: damage 1
    p1: {pool: [Force Lightning 2RD]}
    p2: {pool: [1R]}

- name: declined, the die leaves
  p1: {play: [A = blue character, Force Lightning (on A)], pool: [Force Lightning Sp, "-"]}
  steps:
    - p1: [resolve Force Lightning Sp, pick Pawn2, no]
  expect:
    Pawn2: damage 1
    p1: {pool: ["-"]}

- name: it goes only on a blue character
  p1: {play: [A = blue character, B = blue character, C = red character], hand: [Force Lightning], resources: 4}
  steps:
    - p1: play Force Lightning
    - offers: [pick A, pick B]

- name: a die that cannot be rerolled leaves the pool as usual
  p1: {play: [Seer = blue character, Bolt = 02014 (on Seer)], hand: [Fate = 18050], pool: [Bolt -, 1F]}
  p2: {pool: ["-"]}
  steps:
    - p1: [play Fate, pick Bolt -]
    - p2: pass
    - p1: [resolve 1F, pick Bolt -, side Sp]
    - p2: pass
    - p1: [resolve Bolt Sp, pick Pawn2, yes]
  expect:
    p1: {pool: []}

- name: its own blank, resolved as the special, is no blank to remove
  p1: {play: [A = blue character, Bolt = 02014 (on A), Droid = 02030], pool: [Droid 1F, Bolt -]}
  p2: {pool: ["-", 1R]}
  luck: [2RD]
  steps:
    - p1: [use Droid, name special, pick Pawn2, yes]
  expect:
    p1: {pool: [Bolt 2RD]}
    p2: {pool: [1R]}

- name: a removal that is replaced earns no reroll
  p1: {play: [A = blue character, It = 02014 (on A)], pool: [It Sp]}
  p2: {play: [B = spy character, Pad = 14090 (on B)], pool: ["-"]}
  steps:
    - p1: [resolve It Sp, pick B, yes]
  expect: {B: damage 1, Pad: in discard, p1: {pool: []}, p2: {pool: ["-"]}}
