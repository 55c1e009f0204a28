- name: only vehicle dice count
  p1: {play: [Plot = 24081 (resources 10)], pool: [support vehicle 2R, support 1R]}
  steps:
    - p1: [resolve 2R, resolve 1R]
  expect: {Plot: resources 11}

- name: twelve bring Ezra
  p1: {play: [Hero = hero character, Plot = 24081 (resources 12)]}
  steps:
    - p1: use Plot
  expect: {Plot: in aside, Ezra Bridger: in play blue yellow dice 1}

- name: an elite plot makes him elite
  p1: {play: [Hero = hero character, Plot = 24081 (elite resources 12)]}
  steps:
    - p1: use Plot
  expect: {Ezra Bridger: elite dice 2}

- name: he needs a hero
  p1: {play: [Hero = character, Plot = 24081 (resources 12)]}
  steps:
    - p1: use Plot
  expect: {p1: {play: [Hero]}}

- name: with eleven the plot is set aside for nothing
  p1: {play: [Hero = hero character, Plot = 24081 (resources 11)]}
  steps:
    - p1: use Plot
  expect: {Plot: in aside, p1: {play: [Hero]}}

- name: a vehicle die and its vehicle modifier count as two
  p1: {play: [Plot = 24081], pool: [support vehicle 2R, support vehicle +1R]}
  steps:
    - p1: [resolve 2R, pick +1R, ability Plot]
  expect:
    Plot: resources 2
