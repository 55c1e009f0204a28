- name: "an upgrade goes on one's own character of any colour, and its die is not rolled"
  source: Part 1, Upgrades
  p1:
    play: [Ace = red character, Bo = blue character (exhausted), Tank = support vehicle]
    hand: [Gun = yellow upgrade cost 2 die 2RD 1MD 1F 1Sh 1R -]
    resources: 2
  steps:
    - p1: play Gun
    - offers: [pick Ace, pick Bo]
    - p1: pick Bo
  expect:
    Gun: dice 1 ready on Bo
    p1: {pool: [], resources: 0}

- name: "replacing saves the old upgrade's cost, and its die leaves the pool"
  source: Part 1, Upgrades
  p1:
    play: [Old = upgrade cost 2 die 2RD 1MD 1F 1Sh 1R - (on Pawn1)]
    pool: [Old 2RD]
    hand: [New = upgrade cost 3]
    resources: 3
  steps:
    - p1: play New
    - offers: [done, pick Old]
    - p1: pick Old
  expect:
    p1: {resources: 2, pool: [], discard: [Old]}
    New: on Pawn1

- name: a cheaper replacement gives no change
  source: Part 1, Upgrades
  p1: {play: [Old = upgrade cost 3 (on Pawn1)], hand: [New = upgrade cost 1]}
  steps:
    - p1: play New
  expect:
    p1: {resources: 0, discard: [Old]}

- name: "only one upgrade, on the same host, can be replaced"
  source: Part 1, Upgrades
  p1:
    play: [Ace = character, Bo = character, 2x Old = upgrade cost 1 (on Ace), Big = upgrade cost 2 (on Bo)]
    hand: [New = upgrade cost 2, Huge = upgrade cost 3]
  steps:
    - lacks: [play Huge]
    - p1: play New
  expect:
    New: on Bo
    p1: {discard: [Big]}

- name: replacing is possible again in the next round
  source: Part 1, Upgrades
  p1: {play: [Old = upgrade cost 2 (on Pawn1)], hand: [New = upgrade cost 2], replaced: true}
  steps:
    - lacks: [play New]
    - p1: pass
    - p2: pass
    - p1: [done, play New, pick Old]
  expect:
    p1: {resources: 2, discard: [Old]}

- name: "a fourth upgrade forces a discard, which may be the new one"
  source: Part 1, Upgrades
  p1:
    play: [Hat = upgrade cost 1 (on Pawn1), Belt = upgrade (on Pawn1), Boot = upgrade (on Pawn1)]
    hand: [New = upgrade]
    replaced: true
  steps:
    - p1: play New
    - offers: [pick Hat, pick Belt, pick Boot, pick New]
    - p1: pick Hat
  expect:
    p1: {discard: [Hat], resources: 0}
    New: on Pawn1

- name: copies can share a host
  source: Part 1, Upgrades
  p1: {play: [Gun = upgrade weapon (on Pawn1)], hand: [Gun = upgrade weapon]}
  steps:
    - p1: [play Gun, done]
  expect:
    p1: {play: [Pawn1, 2x Gun]}

- name: a second of a limited subtype forces a discard on that host only
  source: Part 5, Limits
  p1:
    play: [Ace = character, Bo = character, Low = upgrade form (on Ace), Far = upgrade form (on Bo), Hat = upgrade (on Ace)]
    hand: [High = upgrade form; limit 1 form]
    replaced: true
  steps:
    - p1: [play High, pick Ace]
    - offers: [pick Low, pick High]
    - p1: pick Low
  expect:
    p1: {discard: [Low]}
    Far: on Bo

- name: "a discarded upgrade takes its own die, and not its copy's"
  source: Part 2, Dice leaving play
  p1: {hand: ["Snap = event; play: discard one of upgrades"]}
  p2:
    play: [Bo = character, Cy = character, Gun = upgrade die 2RD 1MD 1F 1Sh 1R - (on Bo), Gun = upgrade die 2RD 1MD 1F 1Sh 1R - (on Cy)]
    pool: [Gun 2RD, Gun/2 1F]
  steps:
    - p1: [play Snap, pick Gun/2]
  expect:
    p2: {pool: [Gun 2RD]}

- name: "of two copies on one host, the player who discards one says which die goes"
  source: Part 2, Dice leaving play
  p1: {hand: ["Snap = event; play: discard one of upgrades"]}
  p2: {play: [2x Gun = upgrade die 2RD 1MD 1F 1Sh 1R - (on Pawn2)], pool: [Gun 2RD, Gun/2 1F]}
  steps:
    - p1: [play Snap, pick Gun]
  expect:
    p2: {pool: [Gun 1F]}
