- name: it modifies any symbol of a trooper die
  p1: {play: [AT-RT], pool: [trooper character 1R, AT-RT +2*]}
  steps:
    - p1: [resolve 1R, pick AT-RT +2*]
  expect: {p1: {resources: 3}}

- name: and no other die
  p1: {play: [AT-RT], pool: [character 1R, AT-RT +2*]}
  steps:
    - p1: resolve 1R
  expect: {p1: {resources: 1}, next: p2}

- name: the reprint modifies a trooper's resource
  p1: {play: [20172], pool: [trooper 1R, AT-RT +2*]}
  steps:
    - p1: [resolve 1R, pick AT-RT +2*]
  expect: {p1: {resources: 3}}

- name: it adds to a trooper die when an opponent resolves both as their own
  source: part 8, Resolving opponent's die
  turn: p2
  p1: {play: [B = trooper character die 1MD 2RD 3ID 1Sh 1R -, It = 11134], pool: [B 1R, It +1*]}
  p2: {hand: ["Seize = event cost 0; play: resolve any of opponent.pool"]}
  steps:
    - p2: [play Seize, resolve B 1R, pick It +1*]
  expect: {p2: {resources: 2}}
