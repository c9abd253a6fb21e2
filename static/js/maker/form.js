export const form = document.getElementById("maker");
