import '../ui/styles';
