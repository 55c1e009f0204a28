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
