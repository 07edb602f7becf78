"""What the training of any network needs: a device, stored weights and checkpoints."""
