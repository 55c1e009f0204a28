- name: it cannot stay beside Kanan
  p1: {play: [Kanan Jarrus = character], hand: [Dume], resources: 2}
  steps:
    - p1: play Dume
  expect: {Dume: in discard}

- name: its die resolves ahead of your action
  turn: p2
  p1: {play: [Dume], pool: [Dume 1R], hand: [A = support cost 1]}
  p2: {pool: [1R]}
  steps:
    - p2: resolve 1R
    - p1: [yes, play A]
  expect: {A: in play}

- name: its resource pays for the card played by the action that follows
  p1: {play: [Dume], pool: [Dume 1R], hand: [Ploy = event cost 1]}
  steps:
    - p1: [yes, play Ploy]
  expect:
    p1: {resources: 0, discard: [Ploy], pool: []}

- name: a Shield Generator only delays its discard beside Kanan
  p1: {play: [Dume, Shield Generator], hand: ["Call = event; play: put you.aside into play"], aside: [Kanan Jarrus = character]}
  steps:
    - p1: play Call
  expect:
    Dume: in discard

- name: it can also resolve ahead of an extra action
  p1: {play: [Dume], pool: [Dume 1R], hand: ["Dash = event; Ambush", Ploy = event cost 1]}
  steps:
    - p1: [no, play Dash, yes, play Ploy]
  expect:
    p1: {resources: 0, pool: []}
