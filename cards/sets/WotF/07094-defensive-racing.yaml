- name: a vehicle die removed last turn comes back
  p1: {hand: [Defensive Racing], resources: 0, play: [A = yellow character die 1RD 2MD 1F 1Sh 1R -, Pod = vehicle support die 1RD 2MD 1F 1Sh 1R -], pool: [A 1R, Pod 1R]}
  p2: {hand: ["Sweep = event cost 0; play: remove dice"]}
  turn: p2
  luck: [Pod 2MD]
  steps:
    - p2: play Sweep
    - p1: play Defensive Racing
  expect: {p1: {pool: [Pod 2MD]}}

- name: without a yellow character it does nothing
  p1: {hand: [Defensive Racing], resources: 0, play: [Pod = vehicle support die 1RD 2MD 1F 1Sh 1R -], pool: [Pod 1R]}
  p2: {hand: ["Sweep = event cost 0; play: remove dice"]}
  turn: p2
  steps:
    - p2: play Sweep
    - p1: play Defensive Racing
  expect: {p1: {pool: []}}

- name: losing another kind of die does not allow it
  p1: {hand: [Defensive Racing], resources: 0, play: [A = yellow character die 1RD 2MD 1F 1Sh 1R -], pool: [A 1R]}
  p2: {hand: ["Sweep = event cost 0; play: remove dice"]}
  turn: p2
  steps:
    - p2: play Sweep
    - lacks: [play Defensive Racing]

- name: in the middle of an opponent's turn, their last turn is the one before
  p1: {hand: [Defensive Racing], play: [A = yellow character, Pod = vehicle support die 1RD 2MD 1F 1Sh 1R -], pool: [Pod 1F, 1R]}
  p2: {hand: ["Sweep = event cost 0; play: remove dice vehicle", Retreat], resources: 2}
  turn: p2
  steps:
    - p2: play Sweep
    - p1: resolve 1R
    - p2: play Retreat
    - has: [play Defensive Racing]

- name: a die that you removed on your own turn does not allow it
  p1: {hand: [It = 07094, "Sweep = event cost 0; play: remove dice"], play: [A = yellow character, Pod = vehicle support die 1RD 2MD 1F 1Sh 1R -], pool: [Pod 1R]}
  steps:
    - p1: play Sweep
    - p2: pass
    - lacks: [play It]

- name: the opponent's own vehicle die does not allow it
  p1: {hand: [It = 20033], play: [A = yellow character]}
  p2: {hand: ["Sweep = event cost 0; play: remove dice"], play: [Pod = vehicle support die 1RD 2MD 1F 1Sh 1R -], pool: [Pod 1R]}
  turn: p2
  steps:
    - p2: play Sweep
    - lacks: [play It]

- name: the reprint rolls back a die that an opponent removed
  turn: p2
  p1: {hand: [It = 17033], play: [A = yellow character, V = support vehicle die 1RD 2ID 1F 1Sh 1R -], pool: [V 1RD]}
  p2: {hand: ["Sweep = event cost 0; play: remove dice"]}
  luck: [V 2ID]
  steps:
    - p2: play Sweep
    - p1: play It
  expect: {p1: {pool: [V 2ID]}}
