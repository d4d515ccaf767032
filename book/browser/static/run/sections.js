// A section's id comes from its English heading. A Chinese build lists them here, by the link that
// JupyterLab follows: "five-card.ipynb#两对": "Two-pair".

export default {};
