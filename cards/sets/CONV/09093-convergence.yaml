- name: two troopers discard something that costs two
  p1: {hand: [Convergence], resources: 2, play: [A = trooper character, B = trooper leader character, C = jedi character]}
  p2: {play: [F = character, Tank = support cost 2, Gun = upgrade cost 2 (on F), Mark = downgrade cost 2 (on A), Big = support cost 3, Small = support cost 1]}
  steps:
    - p1: [play Convergence, name trooper]
    - offers: [number 0, number 1, number 2]
    - p1: number 2
    - offers: [pick Tank, pick Gun, pick Mark]
    - p1: pick Tank
  expect: {Tank: in discard}

- name: spotting nobody discards something free
  source: Rules Reference, clarification of Convergence
  p1: {hand: [Convergence], resources: 2}
  p2: {play: [Free = support cost 0]}
  steps:
    - p1: play Convergence
  expect: {Free: in discard}

- name: fewer characters than share the subtype may be spotted
  p1: {hand: [Convergence], resources: 2, play: [A = character jedi, B = character jedi, C = character pilot]}
  p2: {play: [S1 = support cost 1, S2 = support cost 2, S3 = support cost 3, S0 = support cost 0]}
  steps:
    - p1: [play Convergence, name jedi]
    - offers: [number 0, number 1, number 2]
    - p1: number 1
  expect: {S1: in discard, S2: in play}

- name: characters without a subtype reach only a cost of nothing
  p1: {hand: [Convergence], resources: 2, play: [A = character, B = character]}
  p2: {play: [S1 = support cost 1, S2 = support cost 2, S0 = support cost 0]}
  steps:
    - p1: play Convergence
  expect: {S0: in discard, S1: in play, S2: in play}
