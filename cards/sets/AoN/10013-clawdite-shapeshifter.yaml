- name: it gains a character subtype until the round ends
  p1: {play: [Clawdite Shapeshifter, Ally = character]}
  steps:
    - p1: [activate Clawdite Shapeshifter, yes]
    - has: [name jedi, name wookiee, name advisor]
    - lacks: [name vehicle, name weapon, name move]
    - p1: name jedi
    - expect: {Clawdite Shapeshifter: jedi shapeshifter, Ally: not jedi}
    - p2: pass
    - p1: pass
  expect:
    Clawdite Shapeshifter: not jedi
    round: 2

- name: the new subtype can be spotted
  p1: {play: [Clawdite Shapeshifter], hand: ["Pull Up!"], resources: 1}
  p2: {pool: [3RD]}
  luck: [1R]
  steps:
    - p1: [activate Clawdite Shapeshifter, yes, name pilot]
    - p2: pass
    - p1: play Pull Up!
  expect:
    p2: {pool: []}

- name: a second activation adds a second subtype
  p1: {play: [Clawdite Shapeshifter], hand: ["Wake = event cost 0; play: ready you.characters"]}
  steps:
    - p1: [activate Clawdite Shapeshifter, yes, name jedi]
    - p2: pass
    - p1: play Wake
    - p2: pass
    - p1: [activate Clawdite Shapeshifter, yes, name sith]
  expect:
    Clawdite Shapeshifter: jedi sith

- name: it can be declined
  p1: {play: [Clawdite Shapeshifter]}
  steps:
    - p1: [activate Clawdite Shapeshifter, no]
  expect:
    next: p2

- name: the subtype is gone in the next round
  p1: {play: [Clawdite Shapeshifter]}
  steps:
    - p1: [activate Clawdite Shapeshifter, yes, name jedi]
    - expect: {Clawdite Shapeshifter: jedi shapeshifter}
    - p2: pass
    - p1: pass
  expect: {round: 2, Clawdite Shapeshifter: not jedi}

- name: an opponent's activation of it does not trigger it
  p1: {play: [It = 10013]}
  p2: {hand: ["Shove = event cost 0; play: activate one of opponent.characters"]}
  turn: p2
  steps:
    - p2: play Shove
  expect: {It: exhausted, next: p1}

- name: its die has the new subtype too
  p1: {play: [It = 10013], hand: [Mind = 09062], resources: 1}
  p2: {pool: [3RD]}
  luck: [1R]
  steps:
    - p1: [activate It, "yes", name jedi]
    - p2: pass
    - p1: play Mind
  expect: {p1: {pool: [It 1R]}, p2: {pool: []}}
