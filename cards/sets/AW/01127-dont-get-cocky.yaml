- name: everyone draws two, or what they have left
  p1: {hand: [Don't Get Cocky]}
  p2: {deck: [Filler]}
  p3: {hand: [5x Filler]}
  steps:
    - p1: play Don't Get Cocky
  expect:
    p1: {hand: 2}
    p2: {hand: 1}
    p3: {hand: 7}

- name: allies draw too
  alliances: true
  p1: {hand: [It = 01127]}
  p2: {}
  p3: {}
  p4: {deck: []}
  steps:
    - p1: play It
  expect: {p1: {hand: 2}, p2: {hand: 2}, p3: {hand: 2}, p4: {hand: 0}}
