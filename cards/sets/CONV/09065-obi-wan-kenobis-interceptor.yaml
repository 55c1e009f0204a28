- name: with Obi-Wan a blank is mended
  p1: {play: [A = 09057, It = 09065], pool: [2MD]}
  luck: ["-"]
  steps:
    - p1: [activate It, yes, side 2RD]
  expect:
    p1: {pool: [2MD, It 2RD]}

- name: without him it stays
  p1: {play: [A = character, It = 09065]}
  luck: ["-"]
  steps:
    - p1: activate It
  expect:
    next: p2

- name: an opponent's Obi-Wan is not spotted
  p1: {play: [A = character, "09065"], pool: ["-"]}
  p2: {play: ["02037"]}
  steps:
    - p1: activate Obi-Wan Kenobi's Interceptor
  expect:
    next: p2
