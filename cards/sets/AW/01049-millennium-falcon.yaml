- name: the special plays a yellow event of yours at no cost
  p1: {play: [Hero = character, Millennium Falcon], pool: [Millennium Falcon Sp], hand: [X = yellow event cost 3, Red = red event], discard: ["Y = yellow event cost 4; play: gain 2 resources", Crate = yellow support, Barred = yellow event; needs you.characters blue]}
  p2: {discard: [Z = yellow event]}
  steps:
    - p1: resolve Millennium Falcon Sp
    - offers: [pick X, pick Y]
    - p1: pick Y
  expect:
    p1: {resources: 2}
    Y: in discard

- name: an event whose restriction fails and the opponent's discards are out of reach
  p1: {play: [Ship = 01049], pool: [Ship Sp], hand: ["A = yellow event cost 3; needs spot jedi; play: gain 5 resources"], discard: ["B = yellow event cost 3; play: gain 1 resources"]}
  p2: {discard: [C = yellow event cost 0]}
  steps:
    - p1: resolve Ship Sp
  expect: {p1: {resources: 1, hand: [A], discard: [B]}, next: p2}
