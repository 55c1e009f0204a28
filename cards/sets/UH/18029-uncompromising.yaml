- name: resolving it discards a cheapest card of your choice
  p1: {play: [Boss = character, Uncompromising (on Boss)], pool: [Uncompromising 2R]}
  p2: {hand: [A = event cost 1, B = support cost 1, C = event cost 2]}
  steps:
    - p1: resolve Uncompromising 2R
    - offers: [pick A, pick B]
    - p1: pick B
  expect: {Uncompromising: not Redeploy, p1: {sees: [A, C]}, p2: {discard: [B]}}

- name: it redeploys from a leader
  p1: {pool: [1RD]}
  p2: {play: [A = character leader (damage 9), B = character, Uncompromising (on A)]}
  steps:
    - p1: [resolve 1RD, pick A]
    - p2: "yes"
  expect: {Uncompromising: on B}

- name: the lowest cost allows for what modifies it
  p1: {play: [Uncompromising (on Pawn1)], pool: [Uncompromising 2R]}
  p2: {play: ["Forge = support; ongoing: any card upgrade gets -2 cost"], hand: [Trick = event cost 1, Gun = upgrade cost 2]}
  steps:
    - p1: resolve Uncompromising 2R
  expect: {Gun: in discard, Trick: in hand}

- name: an opponent who resolves its die discards nothing
  turn: p2
  p1: {play: [Pawn1 = character, Uncompromising (on Pawn1)], pool: [Uncompromising 2R], hand: [Dodge]}
  p2: {play: [Pawn2 = red character], hand: [Sensor Placement, Take Cover], resources: 2}
  steps:
    - p2: play Sensor Placement
  expect: {p1: {hand: 1}, p2: {hand: 1, resources: 2}}
