name: Tonic
price: 12
seller: talk/guard.talk
