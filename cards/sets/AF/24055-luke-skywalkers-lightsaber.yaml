- name: only Luke becomes resilient
  p1: {play: [Luke Skywalker = character, Luke Skywalker's Lightsaber (on Luke Skywalker)]}
  p2: {play: [Foe = character, Other = 24055 (on Foe)]}
  steps:
    - p1: pass
  expect: {Luke Skywalker: Resilience, Foe: not Resilience}

- name: exhausting it rolls its die
  luck: [1R]
  p1: {play: [Luke Skywalker's Lightsaber (on Pawn1)], hand: ["Tap = event; play: exhaust upgrades"]}
  steps:
    - p1: [play Tap, yes]
  expect: {p1: {pool: [Luke Skywalker's Lightsaber 1R]}}

- name: not when an opponent does it
  turn: p2
  p1: {play: [Luke Skywalker's Lightsaber (on Pawn1)]}
  p2: {hand: ["Tap = event; play: exhaust upgrades"]}
  steps:
    - p2: play Tap
  expect: {p1: {pool: []}, next: p1}

- name: it outlives its host
  turn: p2
  p1: {play: [Hero = character (damage 9), Ally = character, Luke Skywalker's Lightsaber (on Hero)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick Hero]
    - p1: yes
  expect: {Luke Skywalker's Lightsaber: on Ally}

- name: Luke's special exhausts it and so rolls its die
  p1: {play: [Luke = 22044, Saber = 24055 (on Luke)], pool: [Luke Sp]}
  luck: [2MD]
  steps:
    - p1: [resolve Luke Sp, option 1, pick Pawn2, "no", "yes"]
  expect: {Saber: exhausted, Pawn2: damage 2, p1: {pool: [Saber 2MD]}}
