- name: it goes on the deck for a shield
  p1: {play: [Luke's Protection, A = blue character], deck: [Filler]}
  steps:
    - p1: [use Luke's Protection]
  expect: {A: shields 1, p1: {deck: [Luke's Protection, Filler]}}

- name: a queued use does nothing once the support has left play
  p1: {play: [A = blue character, Knife = 24066 (on A), It = 04032], pool: [Knife 1R]}
  p2: {play: ["Gust = support; after any die is resolved: return opponents.supports to hand"]}
  steps:
    - p1: [resolve Knife 1R, pick p1, "yes"]
  expect: {It: in hand, A: shields 0}

- name: a borrowed copy goes on no deck but its owner's
  p1: {play: [Monk = blue character, Luke's Protection (owner p2)]}
  steps:
    - p1: use Luke's Protection
  expect: {p1: {deck: 10}}

- name: an opposing blue character must take the shield if it is the only one
  p1: {play: [Me = red character, Luke's Protection]}
  p2: {play: [Monk = blue character]}
  steps:
    - p1: use Luke's Protection
  expect: {Monk: shields 1, p1: {deck: 11}}
