"""Stardust Contenders: first contact as a sports film."""
