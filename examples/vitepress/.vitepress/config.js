export default {
  title: "Backtracking",
  themeConfig: {
    nav: [
      { text: "Queens", link: "/" },
      { text: "Sudoku", link: "/sudoku" },
    ],
  },
  // Without this, Vue takes the elements for components of its own, and hydration fails.
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith("backstep-") } } },
};
